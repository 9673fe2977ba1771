import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { GamePanel } from "../shell/GamePanel";
import { Stock, Tags } from "../shell/parts";
import { Shell } from "../shell/Shell";
import { Why } from "../shell/Tip";
import { title } from "../shell/words";
import { BuildPanel } from "./BuildPanel";
import { CellsPanel } from "./CellsPanel";
import { DefencePanel } from "./DefencePanel";
import { Floor } from "./Floor";
import { FolkPanel } from "./FolkPanel";
import { FusionPanel } from "./FusionPanel";
import { GloryPanel } from "./GloryPanel";
import { hint } from "./hints";
import { ResearchPanel } from "./ResearchPanel";
import { RoomPanel } from "./RoomPanel";
import { floor, roomCalled, tab, table } from "./table";
import { TradePanel } from "./TradePanel";

const PANELS = {
  Build: BuildPanel,
  Room: RoomPanel,
  Folk: FolkPanel,
  Fusion: FusionPanel,
  Research: ResearchPanel,
  Defence: DefencePanel,
  Trade: TradePanel,
  Cells: CellsPanel,
  Glory: GloryPanel,
  Game: GamePanel,
};

// The map follows the invaders from floor to floor, and never shows a floor that does not exist.
let followed: number | undefined;
effect(() => {
  const [{ invasion, floors }, before] = [table.report, followed];
  followed = roomCalled(invasion?.party[0]?.room)?.floor;
  untracked(() => {
    if (followed && !before && tab.value !== "Game") tab.value = "Defence";
    floor.value = followed && followed !== before ? followed : Math.min(floor.value, floors.length);
  });
});

function Stores(): JSX.Element {
  const { resources, storage, rates, ledger, meals, population, populationLimit } = table.report;
  return (
    <>
      {Object.entries(resources).map(([id, amount]) => (
        <Stock
          id={id}
          amount={amount}
          limit={storage[id]}
          rate={rates[id]}
          books={ledger[id]}
          topics={id in meals ? ["meals"] : []}
        />
      ))}
      <Why topics={["population"]}>
        <span class="stock">
          <Icon of="population" />{" "}
          <b>
            {population}/{populationLimit}
          </b>
        </span>
      </Why>
    </>
  );
}

export function Page(): JSX.Element {
  const { floors } = table.report;
  return (
    <Shell table={table} hour={60} stores={<Stores />} hint={hint(table.report)} tab={tab} panels={PANELS}>
      {floors.length > 1 && (
        <div class="row">
          {floors.map((_, nth) => (
            <button aria-pressed={floor.value === nth + 1} onClick={() => (floor.value = nth + 1)}>
              Floor {nth + 1}
            </button>
          ))}
          <Tags of={floors[floor.value - 1]?.map(title) ?? []} />
        </div>
      )}
      <Floor />
    </Shell>
  );
}
