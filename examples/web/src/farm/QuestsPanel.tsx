import type { JSX } from "preact";
import { Meter, percent, Rules, Section, Stock, Tags } from "../shell/parts";
import { Why } from "../shell/Tip";
import { duration, sentence, title } from "../shell/words";
import { offers, table } from "./table";

export function QuestsPanel(): JSX.Element {
  const [{ quests, collections, rating, milestones, friendships, resources }, all] = [
    table.report,
    offers("milestone"),
  ];
  return (
    <>
      <Section name="Quests">
        {quests.map(({ id, hint, needs, left }) => (
          <div class="card" key={id}>
            <p class="change">
              <Why tip={<Rules of={all.find((it) => it.id === id)?.rules ?? []} />}>
                <b>{title(id)}</b>
              </Why>{" "}
              <small>{left && `${duration(left)} left`}</small>
            </p>
            <p>
              {hint} <small>{sentence(needs)}</small>
            </p>
          </div>
        ))}
      </Section>
      <Section name="Collections">
        {Object.entries(collections).map(([id, [had, total]]) => (
          <Meter share={percent(had, total)}>
            {title(id)}: {had} of {total}
          </Meter>
        ))}
        <Meter share={rating}>
          <Why topics={["rating"]}>Perfection</Why>
        </Meter>
        <div class="row wide">
          {friendships.map((id) => (
            <Stock id={id} amount={resources[id]} />
          ))}
        </div>
      </Section>
      <Section name="Reached">
        <Tags of={milestones.map(title)} />
      </Section>
    </>
  );
}
