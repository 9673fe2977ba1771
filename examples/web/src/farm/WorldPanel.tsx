import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Figure";
import { argsOfKind } from "../shell/commands";
import { CheckboxList, Section, Select, Tags } from "../shell/components";
import { formatAmounts, formatDuration, titleCase } from "../shell/formatting";
import { Abilities, offerButton, OfferList } from "./components";
import { CommandButton, displayName, offers, options, selectedTarget, session, zombiesOnMap } from "./state";

/** Returns the chosen squad and the checkboxes that choose it. The squad is `suggested` until the player changes it. */
export function useSquad(suggested: string[]): [string[], JSX.Element] {
  const [checked, setChecked] = useState<string[] | null>(null);
  const squad = (checked ?? suggested).filter((name) => zombiesOnMap().some((it) => it.name === name));
  return [
    squad,
    <CheckboxList
      of={zombiesOnMap().map((it) => [it.name, `${displayName(it)} (${it.level})`])}
      checked={squad}
      onChange={setChecked}
    />,
  ];
}

function unpause(): void {
  session.unpause();
}

function Siege({ target }: { target: string }): JSX.Element {
  const { waveSize, waves: maxWaves } = session.report;
  const suggestion = argsOfKind(options.value, "siege").find((it) => it.target === target);
  const [chosen, checkboxes] = useSquad([suggestion?.squad ?? [], ...(suggestion?.reserves ?? [])].flat());
  const [[lanes, setLanes], [hold, setHold]] = [useState<Record<string, number>>({}), useState(false)];
  const [squad = [], ...reserves] = Array.from({ length: Math.ceil(chosen.length / waveSize) }, (_, index) =>
    chosen.slice(index * waveSize, (index + 1) * waveSize),
  );
  const LANES = ["top", "middle", "bottom"];
  const fixed = Object.fromEntries(Object.entries(lanes).filter(([name, lane]) => lane && chosen.includes(name)));
  return (
    <>
      <p class="dim">
        A wave holds {waveSize}, and you can send {maxWaves}. The first that you tick goes first.
      </p>
      {checkboxes}
      <Section collapsible name="Lanes and waves">
        {chosen.map((name) => (
          <Select
            name={titleCase(name)}
            emptyLabel="Any lane"
            of={LANES}
            value={LANES[(lanes[name] ?? 0) - 1]}
            onChange={(lane) => setLanes({ ...lanes, [name]: LANES.indexOf(lane) + 1 })}
          />
        ))}
        <label>
          <input type="checkbox" checked={hold} onChange={() => setHold(!hold)} /> Hold later waves until I call them
        </label>
      </Section>
      <div class="row">
        <CommandButton command={{ siege: { target, squad, reserves, hold, lanes: fixed } }} onAccepted={unpause}>
          Besiege {titleCase(target)}
        </CommandButton>
        <CommandButton command={{ scout: target }}>Scout</CommandButton>
      </div>
    </>
  );
}

function Rush({ target, first }: { target: string; first: farm.Recruit[] }): JSX.Element {
  const [[kind, setKind], [count, setCount]] = [useState(first[0]?.kind ?? ""), useState("10")];
  return (
    <div class="row">
      <Select name="Conjure" of={["10", "25", "50", "100"]} value={count} onChange={setCount} />
      <Select name="of" of={session.report.discovered} value={kind} onChange={setKind} />
      <CommandButton command={{ rush: { target, horde: [{ kind, count: Number(count) }] } }} onAccepted={unpause}>
        Rush
      </CommandButton>
    </div>
  );
}

function Target({ it }: { it: farm.TargetInfo }): JSX.Element {
  const rush = argsOfKind(options.value, "rush").find(({ target }) => target === it.id);
  const advice = it.recommended.map(
    ({ count, quality, kind, level }) =>
      `${count ?? 1} × ${titleCase(`${quality ?? ""} ${kind}`)}${level ? ` of level ${level}` : ""}`,
  );
  return (
    <div class="card">
      <h2>{titleCase(it.id)}</h2>
      <Tags
        of={[`Tier ${it.tier}`, it.conquered && "Conquered", it.readyIn && `Recovers in ${formatDuration(it.readyIn)}`]}
      />
      <p>
        {it.foes
          ? Object.entries(it.foes).map(([kind, count]) => (
              <>
                <Portrait of={kind} />
                {count} {titleCase(kind)}{" "}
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
  const sacrifices = delve.party.flatMap((zombie) => argsOfKind(session.game.options(zombie), "sacrifice"));
  return (
    <Section name={`${titleCase(delve.dungeon)}: ${titleCase(delve.room)}`}>
      <Tags of={delve.party.map(titleCase)} />
      <p>{delve.hint}</p>
      <div class="row">
        {delve.levers.map((pull) => (
          <CommandButton command={{ pull }}>Pull the {pull} lever</CommandButton>
        ))}
        {delve.doors.map((explore) => (
          <CommandButton command={{ explore }} onAccepted={unpause}>
            Go to {titleCase(explore)}
          </CommandButton>
        ))}
        {sacrifices.map((sacrifice) => (
          <CommandButton command={{ sacrifice }} onAccepted={unpause}>
            Sacrifice {titleCase(sacrifice.zombie)} to the trap in {titleCase(sacrifice.room)}
          </CommandButton>
        ))}
      </div>
    </Section>
  );
}

function Dungeons({ of }: { of: farm.Offer[] }): JSX.Element {
  const [party, checkboxes] = useSquad(argsOfKind(options.value, "enter")[0]?.party ?? []);
  return (
    <Section name="Dungeons">
      {checkboxes}
      <div class="list">{of.map(offerButton((dungeon) => ({ enter: { dungeon, party } })))}</div>
    </Section>
  );
}

/** Shows the controls for sieges, travel between regions, and dungeons. */
export function WorldPanel(): JSX.Element {
  const { targets, region, delve, lastBattle: last } = session.report;
  const target = targets.find((it) => it.id === selectedTarget.value) ?? targets[0];
  const [dungeons, local] = [
    offers("dungeon").filter((it) => !it.needs),
    offers("region").find((it) => it.id === region)?.rules ?? [],
  ];
  const errands = argsOfKind(options.value, "use").filter(
    (it) => local.some(({ id }) => id === it.rule) || (region && !session.game.check({ use: it })),
  );
  return (
    <>
      {last && (
        <p class={last.won ? "good" : "bad"} data-testid="last-battle">
          {last.won ? "Victory" : "Defeat"} at {titleCase(last.target)}: {last.slain} slain, {last.losses} lost.{" "}
          {formatAmounts(last.loot) && `${last.won ? "Loot" : "Changed hands"}: ${formatAmounts(last.loot)}.`}
        </p>
      )}
      {delve && <Delve delve={delve} />}
      {region && (
        <Section name={`In ${titleCase(region)}`}>
          <Abilities options={errands.map((use) => ({ use }))} />
          <CommandButton command="return">Go home</CommandButton>
        </Section>
      )}
      {!delve && dungeons.length > 0 && <Dungeons of={dungeons} />}
      <Select
        name="Target"
        of={targets.map((it) => it.id)}
        value={target?.id}
        onChange={(id) => (selectedTarget.value = id)}
      />
      {target && <Target key={target.id} it={target} />}
      <OfferList name="Regions" of={offers("region")} renderOffer={offerButton((travel) => ({ travel }))} />
      <OfferList
        name="Beyond the map"
        of={offers("target").filter((it) => it.needs && !it.had)}
        renderOffer={offerButton((target) => ({ siege: { target } }))}
      />
    </>
  );
}
