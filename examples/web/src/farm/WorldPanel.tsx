import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Figure";
import { bodies } from "../shell/commands";
import { Choice, Section, Tags, Ticks } from "../shell/parts";
import { duration, listed, title } from "../shell/words";
import { Abilities, buying, Shelf } from "./parts";
import { called, chosenTarget, Do, offers, options, present, table } from "./table";

/** Returns the chosen squad and the checkboxes that choose it. The squad is `suggested` until the player changes it. */
export function useSquad(suggested: string[]): [string[], JSX.Element] {
  const [ticked, setTicked] = useState<string[] | null>(null);
  const squad = (ticked ?? suggested).filter((name) => present().some((it) => it.name === name));
  return [
    squad,
    <Ticks of={present().map((it) => [it.name, `${called(it)} (${it.level})`])} ticked={squad} onTick={setTicked} />,
  ];
}

function march(): void {
  table.unpause();
}

function Siege({ target }: { target: string }): JSX.Element {
  const { waveSize, waves: most } = table.report;
  const suggestion = bodies(options.value, "siege").find((it) => it.target === target);
  const [chosen, ticks] = useSquad([suggestion?.squad ?? [], ...(suggestion?.reserves ?? [])].flat());
  const [[lanes, setLanes], [hold, setHold]] = [useState<Record<string, number>>({}), useState(false)];
  const [squad = [], ...reserves] = Array.from({ length: Math.ceil(chosen.length / waveSize) }, (_, nth) =>
    chosen.slice(nth * waveSize, (nth + 1) * waveSize),
  );
  const LANES = ["top", "middle", "bottom"];
  const fixed = Object.fromEntries(Object.entries(lanes).filter(([name, lane]) => lane && chosen.includes(name)));
  return (
    <>
      <p class="dim">
        A wave holds {waveSize}, and you can send {most}. The first that you tick goes first.
      </p>
      {ticks}
      <Section folded name="Lanes and waves">
        {chosen.map((name) => (
          <Choice
            name={title(name)}
            none="Any lane"
            of={LANES}
            value={LANES[(lanes[name] ?? 0) - 1]}
            onChoose={(lane) => setLanes({ ...lanes, [name]: LANES.indexOf(lane) + 1 })}
          />
        ))}
        <label>
          <input type="checkbox" checked={hold} onChange={() => setHold(!hold)} /> Hold later waves until I call them
        </label>
      </Section>
      <div class="row">
        <Do command={{ siege: { target, squad, reserves, hold, lanes: fixed } }} then={march}>
          Besiege {title(target)}
        </Do>
        <Do command={{ scout: target }}>Scout</Do>
      </div>
    </>
  );
}

function Rush({ target, first }: { target: string; first: farm.Recruit[] }): JSX.Element {
  const [[kind, setKind], [count, setCount]] = [useState(first[0]?.kind ?? ""), useState("10")];
  return (
    <div class="row">
      <Choice name="Conjure" of={["10", "25", "50", "100"]} value={count} onChoose={setCount} />
      <Choice name="of" of={table.report.discovered} value={kind} onChoose={setKind} />
      <Do command={{ rush: { target, horde: [{ kind, count: Number(count) }] } }} then={march}>
        Rush
      </Do>
    </div>
  );
}

function Target({ it }: { it: farm.TargetInfo }): JSX.Element {
  const rush = bodies(options.value, "rush").find(({ target }) => target === it.id);
  const advice = it.recommended.map(
    ({ count, quality, kind, level }) =>
      `${count ?? 1} × ${title(`${quality ?? ""} ${kind}`)}${level ? ` of level ${level}` : ""}`,
  );
  return (
    <div class="card">
      <h2>{title(it.id)}</h2>
      <Tags
        of={[`Tier ${it.tier}`, it.conquered && "Conquered", it.readyIn && `Recovers in ${duration(it.readyIn)}`]}
      />
      <p>
        {it.foes
          ? Object.entries(it.foes).map(([kind, count]) => (
              <>
                <Portrait of={kind} />
                {count} {title(kind)}{" "}
              </>
            ))
          : "Nobody has scouted it."}
      </p>
      {advice.length > 0 && <p class="dim">Usually falls to {advice.join(", ")}.</p>}
      {rush ? <Rush target={it.id} first={rush.horde} /> : <Siege target={it.id} />}
    </div>
  );
}

function Delve({ delve }: { delve: farm.DelveInfo }): JSX.Element {
  return (
    <Section name={`${title(delve.dungeon)}: ${title(delve.room)}`}>
      <Tags of={delve.party.map(title)} />
      <p>{delve.hint}</p>
      <div class="row">
        {delve.levers.map((pull) => (
          <Do command={{ pull }}>Pull the {pull} lever</Do>
        ))}
        {delve.doors.map((explore) => (
          <Do command={{ explore }} then={march}>
            Go to {title(explore)}
          </Do>
        ))}
      </div>
    </Section>
  );
}

function Dungeons({ of }: { of: farm.Offer[] }): JSX.Element {
  const [party, ticks] = useSquad(bodies(options.value, "enter")[0]?.party ?? []);
  return (
    <Section name="Dungeons">
      {ticks}
      <div class="list">{of.map(buying((dungeon) => ({ enter: { dungeon, party } })))}</div>
    </Section>
  );
}

/** Shows the controls for sieges, travel between regions, and dungeons. */
export function WorldPanel(): JSX.Element {
  const { targets, region, delve, lastBattle: last } = table.report;
  const target = targets.find((it) => it.id === chosenTarget.value) ?? targets[0];
  const [dungeons, local] = [
    offers("dungeon").filter((it) => !it.needs),
    offers("region").find((it) => it.id === region)?.rules ?? [],
  ];
  const errands = bodies(options.value, "use").filter(
    (it) => local.some(({ id }) => id === it.rule) || (region && !table.game.check({ use: it })),
  );
  return (
    <>
      {last && (
        <p class={last.won ? "good" : "bad"} data-testid="last-battle">
          {last.won ? "Victory" : "Defeat"} at {title(last.target)}: {last.slain} slain, {last.losses} lost.{" "}
          {listed(last.loot) && `${last.won ? "Loot" : "Changed hands"}: ${listed(last.loot)}.`}
        </p>
      )}
      {delve && <Delve delve={delve} />}
      {region && (
        <Section name={`In ${title(region)}`}>
          <Abilities options={errands.map((use) => ({ use }))} />
          <Do command="return">Go home</Do>
        </Section>
      )}
      {!delve && dungeons.length > 0 && <Dungeons of={dungeons} />}
      <Choice
        name="Target"
        of={targets.map((it) => it.id)}
        value={target?.id}
        onChoose={(id) => (chosenTarget.value = id)}
      />
      {target && <Target key={target.id} it={target} />}
      <Shelf name="Regions" of={offers("region")} each={buying((travel) => ({ travel }))} />
      <Shelf
        name="Beyond the map"
        of={offers("target").filter((it) => it.needs && !it.had)}
        each={buying((target) => ({ siege: { target } }))}
      />
    </>
  );
}
