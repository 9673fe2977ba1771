import type { JSX } from "preact";
import { Meter, percent, Section, Stock, Tags } from "../shell/components";
import { capitalise, formatAmount, titleCase } from "../shell/formatting";
import { session } from "./state";

/** Shows the pace, reputation, milestones and the progress towards each victory. */
export function GloryPanel(): JSX.Element {
  const { pace, reputation, progress, milestones } = session.report;
  return (
    <>
      {pace && <p class="dim">This game has the {titleCase(pace)} pace.</p>}
      <Section name="Reputation">
        <div class="row wide">
          {Object.entries(reputation).map(([id, amount]) => (
            <Stock id={id} amount={amount} />
          ))}
        </div>
        <Tags of={milestones.map(titleCase)} />
      </Section>
      {progress.map((victory) => (
        <Section name={victory.title + (victory.won ? ": won" : "")}>
          {victory.goals.map(({ text, met, now, needs }) => (
            <Meter percentage={now && needs ? percent(now, needs) : met ? "100%" : "0%"}>
              {capitalise(text)}
              {now && needs && <small> ({formatAmount(now, 0)})</small>}
            </Meter>
          ))}
        </Section>
      ))}
    </>
  );
}
