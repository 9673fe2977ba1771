import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { isSame, type Tile } from "../shell/Board";
import { Menu } from "../shell/Do";
import { Choice, lasting, Meter, Rules, Section, Tags } from "../shell/parts";
import { Why } from "../shell/Tip";
import { duration, listed, short, title } from "../shell/words";
import { Abilities, Job, Wield } from "./parts";
import { Do, here, table } from "./table";
import { moving } from "./tools";

function Crop({ plot, crop }: { plot: string; crop: farm.CropInfo }): JSX.Element {
  const why = (stat: string, value: string): JSX.Element => (
    <dd>
      <Why topics={[`${plot}.${stat}`]}>{short(value)}</Why>
    </dd>
  );
  return (
    <div class="card">
      <Meter share={crop.grown}>
        {title(crop.seed)}: {title(crop.stage)}
        {!crop.ripe && crop.left && `, ${duration(crop.left)} left`}
      </Meter>
      <Tags
        of={[
          crop.dry ? "Dry" : `Wet for ${duration(crop.wetFor)}`,
          crop.doomed && "Will fail as it is",
          ...crop.statuses.map(lasting),
        ]}
      />
      <dl>
        <dt>Growth</dt>
        {why("growth", crop.growth)}
        <dt>Quality score</dt>
        {why("score", crop.score)}
        <dt>Mutation</dt>
        {why("mutation", crop.mutation)}
        <dt>Twins</dt>
        {why("twins", crop.twins)}
      </dl>
    </div>
  );
}

function Building({ it }: { it: farm.BuildingInfo }): JSX.Element {
  const [options, rules] = [table.game.options(it.name), table.game.rules(it.name)];
  return (
    <>
      <h2>
        <Icon of={it.kind} /> {title(it.name)}
      </h2>
      <Tags
        of={[
          it.level > 1 && `Level ${it.level}`,
          it.damage !== "0%" && `${short(it.damage)} damaged`,
          it.food !== "0" && `Holds ${short(it.food)} food`,
          ...it.zombies.map(title),
        ]}
      />
      {listed(it.produces) && (
        <p>
          <Why topics={[it.name, ...Object.keys(it.produces)]}>{listed(it.produces)} an hour</Why>
        </p>
      )}
      <Job building={it} />
      {it.crop && <Crop plot={it.name} crop={it.crop} />}
      <Menu
        of={options}
        labels={{
          plant: ({ seed }) => `Plant ${title(seed)}`,
          water: () => "Water",
          harvest: () => "Harvest",
          fertilise: (it) => `Spread ${title(it.with)}`,
          restock: () => "Restock",
          open: () => "Open",
          shut: () => "Shut",
          repair: () => "Repair",
          upgrade: () => "Upgrade",
        }}
      />
      <Abilities options={options} />
      <Menu of={options} labels={{ order: ({ zombie }) => `Post ${title(zombie ?? "")} here` }} />
      {rules.length > 0 && (
        <Section folded name="Rules">
          <Rules of={rules} />
        </Section>
      )}
      <div class="row">
        <Wield kind="move" tool={moving(it)}>
          Move
        </Wield>
        <Menu of={options} labels={{ uproot: () => "Uproot", demolish: () => "Demolish" }} />
      </div>
    </>
  );
}

function Ground({ tile }: { tile: Tile }): JSX.Element {
  const [id = "bare-ground"] =
    Object.entries(table.report.ground).find(([, tiles]) => tiles.some((it) => isSame(it, tile))) ?? [];
  return (
    <>
      <h2>
        <Icon of={id} /> {title(id)}
      </h2>
      <div class="row">
        <Do command={{ clear: tile }}>Clear</Do>
        <Do command={{ walk: tile }}>Walk here</Do>
      </div>
    </>
  );
}

/** Shows the building or the tile that the player last clicked. */
export function HerePanel(): JSX.Element {
  const [{ buildings }, chosen] = [table.report, here.value];
  const building = buildings.find((it) => it.name === chosen);
  return (
    <>
      <Choice
        name="Building"
        none="Click one on the map"
        of={buildings.map((it) => it.name)}
        value={building?.name}
        onChoose={(name) => (here.value = name)}
      />
      {building ? <Building key={building.name} it={building} /> : Array.isArray(chosen) && <Ground tile={chosen} />}
    </>
  );
}
