import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { Icon } from "../art/Icon";
import { bodies } from "../shell/commands";
import { Menu } from "../shell/Do";
import { Choice, lasting, Meter, Rules, Section, Tags } from "../shell/parts";
import { Why } from "../shell/Tip";
import { listed, sentence, short, title } from "../shell/words";
import { Abilities, About, Job } from "./parts";
import { chosenRoom, Do, roomCalled, showFolk, showRoom, table } from "./table";

interface Props {
  room: dungeon.RoomInfo;
}

function Staff({ room }: Props): JSX.Element {
  const { inhabitants } = table.report;
  const idle = inhabitants.filter((it) => !it.room && !it.away);
  // Offers only the first idle inhabitant of each kind, to keep the list short.
  const candidates = idle.filter((it, nth) => idle.findIndex(({ kind }) => kind === it.kind) === nth);
  return (
    <Section name={`Staff ${room.inhabitants.length} of ${room.capacity}`}>
      {inhabitants
        .filter((it) => room.inhabitants.includes(it.name))
        .map((it) => (
          <div class="row" key={it.name}>
            <button onClick={() => showFolk(it.name)}>
              <Portrait of={it.kind} /> {title(it.name)}
            </button>
            <Why topics={[it.name]}>×{short(it.efficiency, 2)}</Why>
            <Do command={{ unassign: it.name }}>Relieve</Do>
          </div>
        ))}
      <div class="row">
        {candidates.map((it) => (
          <Do key={it.kind} command={{ assign: { who: it.name, to: room.name } }}>
            <Portrait of={it.kind} />
            Add {it.title}
          </Do>
        ))}
      </div>
      {!idle.length && room.inhabitants.length < room.capacity && (
        <p class="dim">Nobody is idle. Recruit or move someone in the Folk tab.</p>
      )}
    </Section>
  );
}

function Workbench({ room, recipes }: Props & { recipes: dungeon.RuleInfo[] }): JSX.Element {
  const pace = (work: dungeon.WorkInfo): JSX.Element => <Why topics={[room.name]}>×{short(work.pace, 2)}</Why>;
  return (
    <Section name="Work">
      {room.work.map((work) => (
        <Meter share={work.progress}>
          {title(work.id)} {pace(work)}
        </Meter>
      ))}
      <div class="list" data-testid="queue">
        {room.orders.map((order, nth) => (
          <Meter share={order.progress}>
            {title(order.id)} {nth ? "(waiting)" : pace(order)}
          </Meter>
        ))}
      </div>
      {room.orders.length > 0 && !room.job && <Do command={{ cancel: room.name }}>Cancel the last order</Do>}
      <div class="list">
        {recipes.map((rule) => (
          <Do
            key={rule.id}
            command={{ craft: { room: room.name, recipe: rule.id } }}
            about={<p>{sentence(rule.text)}</p>}
          >
            Make {rule.title}
          </Do>
        ))}
      </div>
    </Section>
  );
}

function Improvements({ room: { name: room, ...it } }: Props): JSX.Element {
  const [upgrades, features] = [table.game.upgrades(room), table.game.features(room)];
  return (
    <>
      {upgrades.length + it.upgrades.length > 0 && (
        <Section name="Upgrades">
          <Tags of={it.upgrades.map(title)} />
          <div class="list">
            {upgrades.map((offer) => (
              <Do
                key={offer.id}
                command={{ upgrade: { room, to: offer.id } }}
                about={<About offer={offer} topic={`cost.${room}.${offer.id}`} />}
              >
                {offer.title}
              </Do>
            ))}
          </div>
        </Section>
      )}
      <Section folded name={`Features ${it.features.length} of ${it.featureSlots}`}>
        <div class="list">
          {it.features.map((feature) => (
            <Do key={feature} command={{ uninstall: { room, feature } }}>
              Take out {title(feature)}
            </Do>
          ))}
          {features.map((offer) => (
            <Do key={offer.id} command={{ install: { room, feature: offer.id } }} about={<About offer={offer} />}>
              {offer.title}
            </Do>
          ))}
        </div>
      </Section>
    </>
  );
}

function Details({ room }: Props): JSX.Element {
  const { name } = room;
  const [options, rules] = [table.game.options(name), table.game.rules(name)];
  const [recipes, broods] = [rules.filter((it) => it.recipe), bodies(options, "breed")];
  const other = (ends: string[]): string => title(ends.find((it) => it !== name) ?? "");
  return (
    <>
      <h2>
        <Icon of={room.kind} /> {title(name)}
      </h2>
      <Tags
        of={[
          !room.built && "Being built",
          room.built && !room.connected && "No way to the Altar",
          name === table.report.entrance && "Entrance",
          room.priority && "Priority",
          room.brood && `Breeds ${title(room.brood)}`,
          ...room.statuses.map(lasting),
        ]}
      />
      <dl>
        <dt>Each hour</dt>
        <dd>
          <Why topics={[name]}>{listed(room.rates) || "nothing"}</Why>
        </dd>
        <dt>Fear</dt>
        <dd>
          <Why topics={[`${name}.fear`]}>{room.fear}</Why>
        </dd>
        {room.damage !== "0%" && (
          <>
            <dt>Damage</dt>
            <dd>
              <Why topics={[`cost.${name}.repair`]}>{short(room.damage)}</Why>
            </dd>
          </>
        )}
      </dl>
      {room.job && <Job job={room.job} />}
      <Menu
        of={options}
        labels={{
          connect: (ends) => `Door to ${other(ends)}`,
          hallway: (it) => `Hallway to ${title(it.to)}`,
          repair: () => "Repair",
        }}
      />
      <Abilities options={options} rules={rules} />
      {room.capacity > 0 && <Staff room={room} />}
      {recipes.length + room.work.length > 0 && <Workbench room={room} recipes={recipes} />}
      <div class="row">
        {broods.map((breed) => (
          <Do command={{ breed }}>Breed {title(breed.kind ?? "anything")}</Do>
        ))}
      </div>
      {!room.link && <Improvements room={room} />}
      <Section name={`Traps ${room.traps.length} of ${room.trapSlots}`}>
        <div class="row">
          {room.traps.map(
            ({ id, at, uses }) =>
              at && (
                <Do command={{ lift: { room: name, at } }}>
                  <Icon of={id} />
                  Lift {title(id)} ({uses} uses)
                </Do>
              ),
          )}
        </div>
      </Section>
      <Section folded name="Rules">
        <Rules of={rules.filter((it) => !it.recipe)} />
      </Section>
      <Menu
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
  const room = roomCalled(chosenRoom.value);
  return (
    <>
      <Choice name="Room" of={table.report.rooms.map((it) => it.name)} value={room?.name} onChoose={showRoom} />
      {room && <Details key={room.name} room={room} />}
    </>
  );
}
