import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import type { Tile } from "../shell/Board";
import { ActionButton } from "../shell/buttons";
import { formatTimed, Section, Stock, Tags } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { GamePanel } from "../shell/GamePanel";
import { Shell, useKeys } from "../shell/Shell";
import { ExplainedValue } from "../shell/Tooltip";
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
import { CommandButton, session, tab } from "./state";
import { turns } from "./tools";
import { WorldMap } from "./WorldMap";
import { WorldPanel } from "./WorldPanel";

function FarmGamePanel(): JSX.Element {
  const simulateAbsence = (): void => {
    session.update();
    session.catchUp(3_600_000);
  };
  return (
    <GamePanel>
      <Section name="The necromancer">
        <p class="dim">Click free ground to walk there, or use W, A, S and D.</p>
        <ActionButton kind="offline" onPress={simulateAbsence}>
          Leave the farm to itself for a real hour
        </ActionButton>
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
const WALK_KEYS: Record<string, Tile> = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

function ResourceBar(): JSX.Element {
  const { resources, storage, rates, ledger, level } = session.report;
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
  const { weather, forecast } = session.report;
  return (
    <>
      <CommandButton command="sleep">Sleep</CommandButton>
      <CommandButton command={{ watch: "1h" }}>Keep watch</CommandButton>
      <ExplainedValue topics={["light"]} tooltip={forecast && <p>Next: {formatTimed(forecast)}</p>}>
        <Icon of={weather} /> {titleCase(weather)}
      </ExplainedValue>
    </>
  );
}

export function Page(): JSX.Element {
  const { hint, battle, omens } = session.report;
  useKeys((key) => {
    const [step, [x, y]] = [WALK_KEYS[key], session.report.necromancer];
    if (key === "r") turns.value = (turns.value + 1) % 4;
    if (step && session.dispatch({ walk: [x + step[0], y + step[1]] })) session.unpause();
  });
  return (
    <Shell
      session={session}
      ticksPerHour={300}
      resourceBar={<ResourceBar />}
      clockExtras={<Weather />}
      hint={hint}
      tab={tab}
      panels={PANELS}
    >
      {battle ? (
        <Battle battle={battle} />
      ) : (
        <>
          <Tags of={omens.map(formatTimed)} />
          {tab.value === "World" ? <WorldMap /> : <Field />}
        </>
      )}
    </Shell>
  );
}
