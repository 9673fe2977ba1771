import type { JSX } from "preact";
import { argsOfKind } from "../shell/commands";
import { Meter, percent, Section, Stock } from "../shell/components";
import { formatAmount } from "../shell/formatting";
import { offerButton, OfferList } from "./components";
import { CommandButton, offers, options, session } from "./state";

/** Shows the necromancer's level, skills and abilities. */
export function SkillsPanel(): JSX.Element {
  const { level, nextLevelAt, resources } = session.report;
  const usable = new Set(argsOfKind(options.value, "use").map((it) => it.rule));
  return (
    <>
      <Meter percentage={percent(resources.experience ?? 0, nextLevelAt ?? 0)}>
        Level {level}: {formatAmount(resources.experience, 0)}
        {nextLevelAt && ` of ${formatAmount(nextLevelAt)}`} experience
      </Meter>
      <Stock id="skill-points" amount={resources["skill-points"]} />
      <OfferList name="Skills" of={offers("skill")} renderOffer={offerButton((learn) => ({ learn }))} />
      <OfferList
        name="Abilities and errands"
        of={offers("recipe").filter((it) => usable.has(it.id))}
        renderOffer={offerButton((rule) => ({ use: { rule } }))}
      />
      <Section name="Prestige">
        <CommandButton command="prestige">Begin again, for a lasting bonus</CommandButton>
      </Section>
    </>
  );
}
