import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import type { Tile } from "../shell/Board";
import { Act } from "../shell/Do";
import { GamePanel } from "../shell/GamePanel";
import { lasting, Section, Stock, Tags } from "../shell/parts";
import { Shell, useKeys } from "../shell/Shell";
import { Why } from "../shell/Tip";
import { title } from "../shell/words";
import { Battle } from "./Battle";
import { BuildPanel } from "./BuildPanel";
import { Field } from "./Field";
import { HerePanel } from "./HerePanel";
import { HordePanel } from "./HordePanel";
import { LabPanel } from "./LabPanel";
import { LeaguePanel } from "./LeaguePanel";
import { QuestsPanel } from "./QuestsPanel";
import { ShopPanel } from "./ShopPanel";
import { SkillsPanel } from "./SkillsPanel";
import { Do, tab, table } from "./table";
import { turns } from "./tools";
import { WorldMap } from "./WorldMap";
import { WorldPanel } from "./WorldPanel";

function FarmGamePanel(): JSX.Element {
  const leave = (): void => {
    table.settle();
    table.leave(3_600_000);
  };
  return (
    <GamePanel>
      <Section name="The necromancer">
        <p class="dim">Click free ground to walk there, or use W, A, S and D.</p>
        <Act kind="offline" onPress={leave}>
          Leave the farm to itself for a real hour
        </Act>
      </Section>
    </GamePanel>
  );
}

const PANELS = {
  Build: BuildPanel,
  Here: HerePanel,
  Horde: HordePanel,
  Shop: ShopPanel,
  Lab: LabPanel,
  Skills: SkillsPanel,
  Quests: QuestsPanel,
  World: WorldPanel,
  League: LeaguePanel,
  Game: FarmGamePanel,
};
const STRIDES: Record<string, Tile> = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

function Stores(): JSX.Element {
  const { resources, storage, rates, ledger, level } = table.report;
  const shown = [
    ...new Set(["dark-coins", "energy", "blood-water", ...Object.keys(ledger).filter((id) => resources[id] !== "0")]),
  ];
  return (
    <>
      <b>Level {level}</b>
      {shown.map((id) => (
        <Stock key={id} id={id} amount={resources[id]} limit={storage[id]} rate={rates[id]} books={ledger[id]} />
      ))}
    </>
  );
}

function Weather(): JSX.Element {
  const { weather, forecast } = table.report;
  return (
    <>
      <Do command="sleep">Sleep</Do>
      <Why topics={["light"]} tip={forecast && <p>Next: {lasting(forecast)}</p>}>
        <Icon of={weather} /> {title(weather)}
      </Why>
    </>
  );
}

export function Page(): JSX.Element {
  const { hint, battle, omens } = table.report;
  useKeys((key) => {
    const [stride, [x, y]] = [STRIDES[key], table.report.necromancer];
    if (key === "r") turns.value = (turns.value + 1) % 4;
    if (stride && table.give({ walk: [x + stride[0], y + stride[1]] })) table.unpause();
  });
  return (
    <Shell table={table} hour={300} stores={<Stores />} sky={<Weather />} hint={hint} tab={tab} panels={PANELS}>
      {battle ? (
        <Battle battle={battle} />
      ) : (
        <>
          <Tags of={omens.map(lasting)} />
          {tab.value === "World" ? <WorldMap /> : <Field />}
        </>
      )}
    </Shell>
  );
}
