import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { Icon } from "../art/Icon";
import { CommandMenu } from "../shell/buttons";
import { argsOfKind } from "../shell/commands";
import { formatTimed, Meter, Rules, Section, Select, Tags } from "../shell/components";
import { capitalise, formatAmount, formatRate, titleCase } from "../shell/formatting";
import { ExplainedValue } from "../shell/Tooltip";
import { Abilities, Job, OfferDetails } from "./components";
import { CommandButton, findRoom, selectedRoom, session, showInhabitant, showRoom } from "./state";

interface Props {
  room: dungeon.RoomInfo;
}

function Staff({ room }: Props): JSX.Element {
  const { inhabitants } = session.report;
  const idle = inhabitants.filter((it) => !it.room && !it.away);
  // Offers only the first idle inhabitant of each kind, to keep the list short.
  const candidates = idle.filter((it, index) => idle.findIndex(({ kind }) => kind === it.kind) === index);
  return (
    <Section name={`Staff ${room.inhabitants.length} of ${room.capacity}`}>
      {inhabitants
        .filter((it) => room.inhabitants.includes(it.name))
        .map((it) => (
          <div class="row" key={it.name}>
            <button onClick={() => showInhabitant(it.name)}>
              <Portrait of={it.kind} /> {titleCase(it.name)}
            </button>
            <ExplainedValue topics={[it.name]}>×{formatAmount(it.efficiency, 2)}</ExplainedValue>
            <CommandButton command={{ unassign: it.name }}>Relieve</CommandButton>
          </div>
        ))}
      <div class="row">
        {candidates.map((it) => (
          <CommandButton key={it.kind} command={{ assign: { who: it.name, to: room.name } }}>
            <Portrait of={it.kind} />
            Add {it.title}
          </CommandButton>
        ))}
      </div>
      {!idle.length && room.inhabitants.length < room.capacity && (
        <p class="dim">Nobody is idle. Recruit or move someone in the Folk tab.</p>
      )}
    </Section>
  );
}

function Workbench({ room, recipes }: Props & { recipes: dungeon.RuleInfo[] }): JSX.Element {
  const pace = (work: dungeon.WorkInfo): JSX.Element => (
    <ExplainedValue topics={[room.name]}>×{formatAmount(work.pace, 2)}</ExplainedValue>
  );
  return (
    <Section name="Work">
      {room.work.map((work) => (
        <Meter percentage={work.progress}>
          {titleCase(work.id)} {pace(work)}
        </Meter>
      ))}
      <div class="list" data-testid="queue">
        {room.orders.map((order, index) => (
          <Meter percentage={order.progress}>
            {titleCase(order.id)} {index ? "(waiting)" : pace(order)}
          </Meter>
        ))}
      </div>
      {room.orders.length > 0 && !room.job && (
        <CommandButton command={{ cancel: room.name }}>Cancel the last order</CommandButton>
      )}
      <div class="list">
        {recipes.map((rule) => (
          <CommandButton
            key={rule.id}
            command={{ craft: { room: room.name, recipe: rule.id } }}
            description={<p>{capitalise(rule.text)}</p>}
          >
            Make {rule.title}
          </CommandButton>
        ))}
      </div>
    </Section>
  );
}

function Improvements({ room: { name: room, ...it } }: Props): JSX.Element {
  const [upgrades, features] = [session.game.upgrades(room), session.game.features(room)];
  return (
    <>
      {upgrades.length + it.upgrades.length > 0 && (
        <Section name="Upgrades">
          <Tags of={it.upgrades.map(titleCase)} />
          <div class="list">
            {upgrades.map((offer) => (
              <CommandButton
                key={offer.id}
                command={{ upgrade: { room, to: offer.id } }}
                description={<OfferDetails offer={offer} topic={`cost.${room}.${offer.id}`} />}
              >
                {offer.title}
              </CommandButton>
            ))}
          </div>
        </Section>
      )}
      <Section collapsible name={`Features ${it.features.length} of ${it.featureSlots}`}>
        <div class="list">
          {it.features.map((feature) => (
            <CommandButton key={feature} command={{ uninstall: { room, feature } }}>
              Take out {titleCase(feature)}
            </CommandButton>
          ))}
          {features.map((offer) => (
            <CommandButton
              key={offer.id}
              command={{ install: { room, feature: offer.id } }}
              description={<OfferDetails offer={offer} />}
            >
              {offer.title}
            </CommandButton>
          ))}
        </div>
      </Section>
    </>
  );
}

function Details({ room }: Props): JSX.Element {
  const { name } = room;
  const [options, rules] = [session.game.options(name), session.game.rules(name)];
  const rates = Object.entries(room.rates).map(([id, rate]) => `${titleCase(id)} ${formatRate(rate)}`);
  const [recipes, broods] = [rules.filter((it) => it.recipe), argsOfKind(options, "breed")];
  const other = (ends: string[]): string => titleCase(ends.find((it) => it !== name) ?? "");
  return (
    <>
      <h2>
        <Icon of={room.kind} /> {titleCase(name)}
      </h2>
      <Tags
        of={[
          !room.built && "Being built",
          room.built && !room.connected && "No way to the Altar",
          name === session.report.entrance && "Entrance",
          room.priority && "Priority",
          room.brood && `Breeds ${titleCase(room.brood)}`,
          ...room.statuses.map(formatTimed),
        ]}
      />
      <dl>
        <dt>Makes</dt>
        <dd>
          <ExplainedValue topics={[name]}>{rates.join(", ") || "nothing"}</ExplainedValue>
        </dd>
        <dt>Fear</dt>
        <dd>
          <ExplainedValue topics={[`${name}.fear`]}>{room.fear}</ExplainedValue>
        </dd>
        {room.damage !== "0%" && (
          <>
            <dt>Damage</dt>
            <dd>
              <ExplainedValue topics={[`cost.${name}.repair`]}>{formatAmount(room.damage)}</ExplainedValue>
            </dd>
          </>
        )}
      </dl>
      {room.job && <Job job={room.job} />}
      <CommandMenu
        of={options}
        labels={{
          connect: (ends) => `Door to ${other(ends)}`,
          hallway: (it) => `Hallway to ${titleCase(it.to)}`,
          repair: () => "Repair",
        }}
      />
      <Abilities options={options} rules={rules} />
      {room.capacity > 0 && <Staff room={room} />}
      {recipes.length + room.work.length > 0 && <Workbench room={room} recipes={recipes} />}
      <div class="row">
        {broods.map((breed) => (
          <CommandButton command={{ breed }}>Breed {titleCase(breed.kind ?? "anything")}</CommandButton>
        ))}
      </div>
      {!room.link && <Improvements room={room} />}
      <Section name={`Traps ${room.traps.length} of ${room.trapSlots}`}>
        <div class="row">
          {room.traps.map(
            ({ id, at, uses }) =>
              at && (
                <CommandButton command={{ lift: { room: name, at } }}>
                  <Icon of={id} />
                  Lift {titleCase(id)} ({uses} uses)
                </CommandButton>
              ),
          )}
        </div>
      </Section>
      <Section collapsible name="Rules">
        <Rules of={rules.filter((it) => !it.recipe)} />
      </Section>
      <CommandMenu
        of={options}
        labels={{
          prioritize: ({ on }) => (on ? "Give priority" : "End priority"),
          disconnect: (ends) => `Wall up ${other(ends)}`,
          demolish: () => "Demolish",
        }}
      />
    </>
  );
}

export function RoomPanel(): JSX.Element {
  const room = findRoom(selectedRoom.value);
  return (
    <>
      <Select name="Room" of={session.report.rooms.map((it) => it.name)} value={room?.name} onChange={showRoom} />
      {room && <Details key={room.name} room={room} />}
    </>
  );
}
