import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { exportGame, openWithEdits, replace } from "../keeping/opening";
import { SavedGames } from "../keeping/SavedGames";
import { download } from "./download";
import { applyEdits, receive } from "./files";
import { attempt, dismiss, tell } from "./notices";
import { Choice, Field, FileButton, Section, Tags } from "./parts";
import { anySeed } from "./sitting";
import { useTable } from "./table";
import { clock } from "./words";

function Timeline(): JSX.Element {
  const table = useTable();
  const [tick, present] = [table.game.tick(), table.present.value];
  const branch = (): void => {
    const [save, date] = [table.game.save(), clock(table.report.date)];
    attempt("It can't be played from here", async () => {
      const play = await openWithEdits(table, { save });
      if (play) await replace(table, play, `going back to ${date}`);
    });
  };
  return (
    <Section name="Timeline">
      <input
        type="range"
        aria-label="Timeline"
        min={0}
        max={present ?? tick}
        value={tick}
        onInput={(event) => table.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <button disabled={present === null} onClick={() => table.seek(null)}>
          Back to the present
        </button>
        <button disabled={present === null} onClick={branch}>
          Play on from here
        </button>
      </div>
    </Section>
  );
}

function NewGame(): JSX.Element {
  const [table, [seed, setSeed]] = [useTable(), useState(anySeed)];
  const begin = (): void => {
    dismiss();
    attempt("The game can't begin", async () => {
      const play = await openWithEdits(table, { seed: seed.trim() });
      if (play) await replace(table, play, "a new game");
    });
  };
  return (
    <>
      <p>The game that you are playing will be backed up first.</p>
      <Field name="Seed" value={seed} onType={setSeed} />
      <button onClick={begin}>Begin</button>
    </>
  );
}

/** Shows the controls for autoplay, the timeline, files and game data. */
export function GamePanel({ children }: { children?: ComponentChildren }): JSX.Element {
  const table = useTable();
  const [{ game }, { ruleset }, edits] = [table, table.manner, table.edits.value];
  return (
    <>
      <Section name="Autoplay">
        <Choice
          name="Bot"
          none="You"
          of={useMemo(() => game.bots(), [edits])}
          value={table.bot.value}
          onChoose={(id) => table.setBot(id || null)}
        />
      </Section>
      <Timeline />
      <SavedGames />
      <Section name="Files">
        <div class="row">
          <button onClick={() => exportGame(table)}>Export game</button>
          <button onClick={() => download(`${ruleset}.json`, game.save())}>Export save</button>
          <button onClick={() => download(`${ruleset}.jsonl`, game.log())}>Export log</button>
          <FileButton name="Open a file" onFiles={(files) => receive(table, files)} />
          <button onClick={() => tell({ heading: "New game", body: <NewGame />, exit: "Cancel" })}>New game</button>
        </div>
        <p class="dim">
          An exported game holds its save, its log and its edited data. Drop a game, a save, a log or edited YAML
          anywhere on the page.
        </p>
        <p>
          Hash <code data-testid="hash">{game.hash()}</code>
        </p>
      </Section>
      {edits.length > 0 && (
        <Section name="Edited data">
          <Tags of={edits.map((it) => it.name)} />
          <button onClick={() => attempt("The game needs the edited data", () => applyEdits(table, []))}>
            Use the built-in data
          </button>
        </Section>
      )}
      {children}
      <Section name="Keys">
        <p class="dim">
          P pauses, and 1 to 4 set the speed. On the map, arrows move and Enter clicks. Shift keeps a tool, and Esc
          drops it.
        </p>
      </Section>
    </>
  );
}
