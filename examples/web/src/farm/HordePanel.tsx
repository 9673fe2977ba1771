import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Figure";
import { bodies } from "../shell/commands";
import { Menu } from "../shell/Do";
import { Field, lasting, Meter, Rules, Section, Tags } from "../shell/parts";
import { Why } from "../shell/Tip";
import { short, title } from "../shell/words";
import { Abilities } from "./parts";
import { called, chosenZombie, Do, table } from "./table";

function ordered({ to }: { to: farm.Order }): string {
  return typeof to === "string" ? title(to) : `Attend ${title(to.attend)}`;
}

function Details({ it }: { it: farm.ZombieInfo }): JSX.Element {
  const [options, [nickname, setNickname]] = [table.game.options(it.name), useState("")];
  const why = (text: string, ...stats: string[]): JSX.Element => (
    <Why topics={stats.length ? stats.map((stat) => `${it.name}.${stat}`) : [it.name]}>{text}</Why>
  );
  return (
    <div class="card">
      <h2>
        <Portrait of={it.kind} /> {called(it)}
      </h2>
      <Tags
        of={[
          `Level ${it.level} ${title(it.quality)} ${title(it.kind)}`,
          title(it.personality),
          it.hungry && "Hungry",
          it.enlisted && "Enlisted",
          it.guard && "Guard",
          ...it.mutations.map(title),
          it.surge && lasting(it.surge),
          ...it.statuses.map(lasting),
        ]}
      />
      <p>
        {why(
          `${short(it.health, 0)} health, ${short(it.attack, 0)} attack, ${short(it.defence, 0)} defence, ${short(it.speed)} speed`,
        )}
      </p>
      <Meter share={`${it.happiness}%`}>{why(`Happiness: ${it.mood}`)}</Meter>
      <Meter share={it.freshness}>{why("Freshness")}</Meter>
      {it.wounds !== "0%" && <Meter share={it.wounds}>Wounds</Meter>}
      <Menu
        of={options}
        labels={{
          pet: () => "Pet",
          feed: () => "Feed",
          equip: ({ item }) => `Give ${title(item)}`,
          unequip: ({ item }) => `Take ${title(item)}`,
        }}
      />
      <Menu of={options} labels={{ order: ordered }} />
      <Section folded name="More">
        <Abilities options={options} />
        <div class="row">
          <Field name="Nickname" value={nickname} onType={setNickname} />
          <Do command={{ rename: { zombie: it.name, to: nickname } }}>Rename</Do>
        </div>
        <Rules of={table.game.rules(it.name)} />
        <Do command={{ release: it.name }}>Release</Do>
      </Section>
    </div>
  );
}

export function HordePanel(): JSX.Element {
  const { zombies, horde } = table.report;
  const chosen = zombies.find((it) => it.name === chosenZombie.value);
  const orders: farm.Command[] = (["roam", "follow", "patrol", "enlist"] as const).map((to) => ({ order: { to } }));
  return (
    <>
      {chosen && <Details key={chosen.name} it={chosen} />}
      <Section
        name={
          <Why topics={["horde", "crypt"]}>
            {horde.active} of {horde.limit} out, {horde.stored} of {horde.crypt} in the Crypt
          </Why>
        }
      >
        {!zombies.length && <p class="dim">Nothing has risen yet.</p>}
        <div class="list">
          {zombies.map((it) => (
            <button
              key={it.name}
              class="act"
              data-pick
              aria-pressed={it === chosen}
              onClick={() => (chosenZombie.value = it.name)}
            >
              <span class="label">
                <Portrait of={it.kind} />
                {called(it)}
                <span class="bad">{it.hungry && "hungry"}</span>
              </span>
              <small>
                level {it.level}, {title(it.post ?? it.doing ?? it.duty)}
              </small>
            </button>
          ))}
        </div>
      </Section>
      {zombies.length > 1 && (
        <Section name="Orders to all">
          <div class="row">
            {bodies(orders, "order").map((order) => (
              <Do command={{ order }}>All {ordered(order)}</Do>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
