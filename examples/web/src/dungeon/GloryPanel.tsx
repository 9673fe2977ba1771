import type { JSX } from "preact";
import { Meter, percent, Section, Stock, Tags } from "../shell/parts";
import { sentence, short, title } from "../shell/words";
import { table } from "./table";

/** Shows reputation, milestones and the progress towards each victory. */
export function GloryPanel(): JSX.Element {
  const { reputation, progress, milestones } = table.report;
  return (
    <>
      <Section name="Reputation">
        <div class="row wide">
          {Object.entries(reputation).map(([id, amount]) => (
            <Stock id={id} amount={amount} />
          ))}
        </div>
        <Tags of={milestones.map(title)} />
      </Section>
      {progress.map((victory) => (
        <Section name={victory.title + (victory.won ? ": won" : "")}>
          {victory.goals.map(({ text, met, now, needs }) => (
            <Meter share={now && needs ? percent(now, needs) : met ? "100%" : "0%"}>
              {sentence(text)}
              {now && needs && <small> ({short(now, 0)})</small>}
            </Meter>
          ))}
        </Section>
      ))}
    </>
  );
}
