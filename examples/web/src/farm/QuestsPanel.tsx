import type { JSX } from "preact";
import { Meter, percent, Rules, Section, Stock, Tags } from "../shell/components";
import { capitalise, formatDuration, titleCase } from "../shell/formatting";
import { ExplainedValue } from "../shell/Tooltip";
import { offers, session } from "./state";

export function QuestsPanel(): JSX.Element {
  const [{ quests, collections, rating, milestones, friendships, resources }, all] = [
    session.report,
    offers("milestone"),
  ];
  return (
    <>
      <Section name="Quests">
        {quests.map(({ id, hint, needs, left }) => (
          <div class="card" key={id}>
            <p class="change">
              <ExplainedValue tooltip={<Rules of={all.find((it) => it.id === id)?.rules ?? []} />}>
                <b>{titleCase(id)}</b>
              </ExplainedValue>{" "}
              <small>{left && `${formatDuration(left)} left`}</small>
            </p>
            <p>
              {hint} <small>{capitalise(needs)}</small>
            </p>
          </div>
        ))}
      </Section>
      <Section name="Collections">
        {Object.entries(collections).map(([id, [had, total]]) => (
          <Meter percentage={percent(had, total)}>
            {titleCase(id)}: {had} of {total}
          </Meter>
        ))}
        <Meter percentage={rating}>
          <ExplainedValue topics={["rating"]}>Perfection</ExplainedValue>
        </Meter>
        <div class="row wide">
          {friendships.map((id) => (
            <Stock id={id} amount={resources[id]} />
          ))}
        </div>
      </Section>
      <Section name="Reached">
        <Tags of={milestones.map(titleCase)} />
      </Section>
    </>
  );
}
