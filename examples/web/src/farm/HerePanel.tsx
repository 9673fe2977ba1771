import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { isSameTile, type Tile } from "../shell/Board";
import { CommandMenu } from "../shell/buttons";
import { formatTimed, Meter, Rules, Section, Select, Tags } from "../shell/components";
import { formatAmount, formatAmounts, formatDuration, titleCase } from "../shell/formatting";
import { ExplainedValue } from "../shell/Tooltip";
import { Abilities, Job, OfferToolButton } from "./components";
import { CommandButton, mapSelection, session } from "./state";
import { moveTool } from "./tools";

function Crop({ plot, crop }: { plot: string; crop: farm.CropInfo }): JSX.Element {
  const explained = (stat: string, value: string): JSX.Element => (
    <dd>
      <ExplainedValue topics={[`${plot}.${stat}`]}>{formatAmount(value)}</ExplainedValue>
    </dd>
  );
  return (
    <div class="card">
      <Meter percentage={crop.grown}>
        {titleCase(crop.seed)}: {titleCase(crop.stage)}
        {!crop.ripe && crop.left && `, ${formatDuration(crop.left)} left`}
      </Meter>
      <Tags
        of={[
          crop.dry ? "Dry" : `Wet for ${formatDuration(crop.wetFor)}`,
          crop.doomed && "Will fail as it is",
          ...crop.statuses.map(formatTimed),
        ]}
      />
      <dl>
        <dt>Growth</dt>
        {explained("growth", crop.growth)}
        <dt>Quality score</dt>
        {explained("score", crop.score)}
        <dt>Mutation</dt>
        {explained("mutation", crop.mutation)}
        <dt>Twins</dt>
        {explained("twins", crop.twins)}
      </dl>
    </div>
  );
}

/** Chooses goods to keep in a store. It shows nothing for a building in which none can be kept. */
function Stash({ store }: { store: string }): JSX.Element | null {
  const [chosen, choose] = useState<string | null>(null);
  const { resources, stashes } = session.report;
  const items = Object.keys(resources).filter((item) => !session.game.check({ stash: { item, store } }));
  const kept = Object.keys(stashes).filter((item) => stashes[item] === store);
  const item = items.find((it) => it === chosen) ?? items[0];
  if (!item && kept.length === 0) return null;
  return (
    <div class="row">
      {item && <Select name="Goods" of={items} value={item} onChange={choose} />}
      {item && <CommandButton command={{ stash: { item, store } }}>Keep them all here</CommandButton>}
      {kept.map((it) => (
        <CommandButton key={it} command={{ stash: { item: it } }}>
          Spread the {titleCase(it)}
        </CommandButton>
      ))}
    </div>
  );
}

function Building({ it }: { it: farm.BuildingInfo }): JSX.Element {
  const [options, rules] = [session.game.options(it.name), session.game.rules(it.name)];
  return (
    <>
      <h2>
        <Icon of={it.kind} /> {titleCase(it.name)}
      </h2>
      <Tags
        of={[
          it.level > 1 && `Level ${it.level}`,
          it.damage !== "0%" && `${formatAmount(it.damage)} damaged`,
          it.food !== "0" && `Holds ${formatAmount(it.food)} food`,
          ...it.zombies.map(titleCase),
        ]}
      />
      {formatAmounts(it.produces) && (
        <p>
          <ExplainedValue topics={[it.name, ...Object.keys(it.produces)]}>
            {formatAmounts(it.produces)} an hour
          </ExplainedValue>
        </p>
      )}
      <Job building={it} />
      {it.crop && <Crop plot={it.name} crop={it.crop} />}
      <CommandMenu
        of={options}
        labels={{
          plant: ({ seed }) => `Plant ${titleCase(seed)}`,
          water: () => "Water",
          harvest: () => "Harvest",
          fertilise: (it) => `Spread ${titleCase(it.with)}`,
          restock: () => "Restock",
          open: () => "Open",
          shut: () => "Shut",
          repair: () => "Repair",
          upgrade: () => "Upgrade",
        }}
      />
      <Abilities options={options} />
      <Stash store={it.name} />
      <CommandMenu of={options} labels={{ order: ({ zombie }) => `Post ${titleCase(zombie ?? "")} here` }} />
      {rules.length > 0 && (
        <Section collapsible name="Rules">
          <Rules of={rules} />
        </Section>
      )}
      <div class="row">
        <OfferToolButton kind="move" tool={moveTool(it)}>
          Move
        </OfferToolButton>
        <CommandMenu of={options} labels={{ uproot: () => "Uproot", demolish: () => "Demolish" }} />
      </div>
    </>
  );
}

function Ground({ tile }: { tile: Tile }): JSX.Element {
  const [id = "bare-ground"] =
    Object.entries(session.report.ground).find(([, tiles]) => tiles.some((it) => isSameTile(it, tile))) ?? [];
  return (
    <>
      <h2>
        <Icon of={id} /> {titleCase(id)}
      </h2>
      <div class="row">
        <CommandButton command={{ clear: tile }}>Clear</CommandButton>
        <CommandButton command={{ walk: tile }}>Walk here</CommandButton>
      </div>
    </>
  );
}

/** Shows the building or the tile that the player last clicked. */
export function HerePanel(): JSX.Element {
  const [{ buildings }, selected] = [session.report, mapSelection.value];
  const building = buildings.find((it) => it.name === selected);
  return (
    <>
      <Select
        name="Building"
        emptyLabel="Click one on the map"
        of={buildings.map((it) => it.name)}
        value={building?.name}
        onChange={(name) => (mapSelection.value = name)}
      />
      {building ? (
        <Building key={building.name} it={building} />
      ) : (
        Array.isArray(selected) && <Ground tile={selected} />
      )}
    </>
  );
}
