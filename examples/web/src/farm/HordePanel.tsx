import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Figure";
import { CommandMenu } from "../shell/buttons";
import { argsOfKind } from "../shell/commands";
import { formatTimed, Meter, Rules, Section, Tags, TextField } from "../shell/components";
import { formatAmount, titleCase } from "../shell/formatting";
import { ExplainedValue } from "../shell/Tooltip";
import { Abilities } from "./components";
import { CommandButton, displayName, selectedZombie, session } from "./state";

function orderLabel({ to }: { to: farm.Order }): string {
  return typeof to === "string" ? titleCase(to) : `Attend ${titleCase(to.attend)}`;
}

function Details({ it }: { it: farm.ZombieInfo }): JSX.Element {
  const [options, [nickname, setNickname]] = [session.game.options(it.name), useState("")];
  const explained = (text: string, ...stats: string[]): JSX.Element => (
    <ExplainedValue topics={stats.length ? stats.map((stat) => `${it.name}.${stat}`) : [it.name]}>
      {text}
    </ExplainedValue>
  );
  return (
    <div class="card">
      <h2>
        <Portrait of={it.kind} /> {displayName(it)}
      </h2>
      <Tags
        of={[
          `Level ${it.level} ${titleCase(it.quality)} ${titleCase(it.kind)}`,
          titleCase(it.personality),
          it.hungry && "Hungry",
          it.enlisted && "Enlisted",
          it.guard && "Guard",
          ...it.mutations.map(titleCase),
          it.surge && formatTimed(it.surge),
          ...it.statuses.map(formatTimed),
        ]}
      />
      <p>
        {explained(
          `${formatAmount(it.health, 0)} health, ${formatAmount(it.attack, 0)} attack, ${formatAmount(it.defence, 0)} defence, ${formatAmount(it.speed)} speed`,
        )}
      </p>
      <Meter percentage={`${it.happiness}%`}>{explained(`Happiness: ${it.mood}`)}</Meter>
      <Meter percentage={it.freshness}>{explained("Freshness")}</Meter>
      {it.wounds !== "0%" && <Meter percentage={it.wounds}>Wounds</Meter>}
      <CommandMenu
        of={options}
        labels={{
          pet: () => "Pet",
          feed: () => "Feed",
          equip: ({ item }) => `Give ${titleCase(item)}`,
          unequip: ({ item }) => `Take ${titleCase(item)}`,
        }}
      />
      <CommandMenu of={options} labels={{ order: orderLabel }} />
      <Section collapsible name="More">
        <Abilities options={options} />
        <div class="row">
          <TextField name="Nickname" value={nickname} onInput={setNickname} />
          <CommandButton command={{ rename: { zombie: it.name, to: nickname } }}>Rename</CommandButton>
        </div>
        <Rules of={session.game.rules(it.name)} />
        <CommandButton command={{ release: it.name }}>Release</CommandButton>
      </Section>
    </div>
  );
}

export function HordePanel(): JSX.Element {
  const { zombies, horde } = session.report;
  const selected = zombies.find((it) => it.name === selectedZombie.value);
  const orders: farm.Command[] = (["roam", "follow", "patrol", "enlist"] as const).map((to) => ({ order: { to } }));
  return (
    <>
      {selected && <Details key={selected.name} it={selected} />}
      <Section
        name={
          <ExplainedValue topics={["horde", "crypt"]}>
            {horde.active} of {horde.limit} out, {horde.stored} of {horde.crypt} in the Crypt
          </ExplainedValue>
        }
      >
        {!zombies.length && <p class="dim">Nothing has risen yet.</p>}
        <div class="list">
          {zombies.map((it) => (
            <button
              key={it.name}
              class="act"
              data-pick
              aria-pressed={it === selected}
              onClick={() => (selectedZombie.value = it.name)}
            >
              <span class="label">
                <Portrait of={it.kind} />
                {displayName(it)}
                <span class="bad">{it.hungry && "hungry"}</span>
              </span>
              <small>
                level {it.level}, {titleCase(it.post ?? it.doing ?? it.duty)}
              </small>
            </button>
          ))}
        </div>
      </Section>
      {zombies.length > 1 && (
        <Section name="Orders to all">
          <div class="row">
            {argsOfKind(orders, "order").map((order) => (
              <CommandButton command={{ order }}>All {orderLabel(order)}</CommandButton>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
