import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { Stock, Tags } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { GamePanel } from "../shell/GamePanel";
import { Shell } from "../shell/Shell";
import { ExplainedValue } from "../shell/Tooltip";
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
import { findRoom, floor, session, tab } from "./state";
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
  const [{ invasion, floors }, before] = [session.report, followed];
  followed = findRoom(invasion?.party[0]?.room)?.floor;
  untracked(() => {
    if (followed && !before && tab.value !== "Game") tab.value = "Defence";
    floor.value = followed && followed !== before ? followed : Math.min(floor.value, floors.length);
  });
});

function ResourceBar(): JSX.Element {
  const { resources, storage, rates, ledger, meals, population, populationLimit } = session.report;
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
      <ExplainedValue topics={["population"]}>
        <span class="stock">
          <Icon of="population" />{" "}
          <b>
            {population}/{populationLimit}
          </b>
        </span>
      </ExplainedValue>
    </>
  );
}

export function Page(): JSX.Element {
  const { floors, defeat } = session.report;
  return (
    <Shell
      session={session}
      ticksPerHour={60}
      resourceBar={<ResourceBar />}
      hint={hint(session.report)}
      defeat={defeat}
      tab={tab}
      panels={PANELS}
    >
      {floors.length > 1 && (
        <div class="row">
          {floors.map((_, index) => (
            <button aria-pressed={floor.value === index + 1} onClick={() => (floor.value = index + 1)}>
              Floor {index + 1}
            </button>
          ))}
          <Tags of={floors[floor.value - 1]?.map(titleCase) ?? []} />
        </div>
      )}
      <Floor />
    </Shell>
  );
}
