import type { JSX } from "preact";
import { Meter, percent, Section, Stock } from "../shell/parts";
import { short } from "../shell/words";
import { buying, Shelf } from "./parts";
import { bodies } from "../shell/commands";
import { Do, offers, options, table } from "./table";

/** Shows the necromancer's level, skills and abilities. */
export function SkillsPanel(): JSX.Element {
  const { level, nextLevelAt, resources } = table.report;
  const usable = new Set(bodies(options.value, "use").map((it) => it.rule));
  return (
    <>
      <Meter share={percent(resources.experience ?? 0, nextLevelAt ?? 0)}>
        Level {level}: {short(resources.experience, 0)}
        {nextLevelAt && ` of ${short(nextLevelAt)}`} experience
      </Meter>
      <Stock id="skill-points" amount={resources["skill-points"]} />
      <Shelf name="Skills" of={offers("skill")} each={buying((learn) => ({ learn }))} />
      <Shelf
        name="Abilities and errands"
        of={offers("recipe").filter((it) => usable.has(it.id))}
        each={buying((rule) => ({ use: { rule } }))}
      />
      <Section name="Prestige">
        <Do command="prestige">Begin again, for a lasting bonus</Do>
      </Section>
    </>
  );
}
