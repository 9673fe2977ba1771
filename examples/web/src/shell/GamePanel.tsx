import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt, receive, applyEdits } from "./files";
import { download } from "./keeping";
import { dialog } from "./notices";
import { Choice, Field, FileButton, Section, Tags } from "./parts";
import { anySeed } from "./sitting";
import { useTable } from "./table";

function Timeline(): JSX.Element {
  const table = useTable();
  const [tick, present] = [table.game.tick(), table.present.value];
  const branch = async (): Promise<void> =>
    table.seat(await table.manner.open({ data: table.data, save: table.game.save() }));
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
        <button disabled={present === null} onClick={() => attempt("It can't be played from here", branch())}>
          Play on from here
        </button>
      </div>
    </Section>
  );
}

function NewGame(): JSX.Element {
  const [table, [seed, setSeed]] = [useTable(), useState(anySeed)];
  const begin = async (): Promise<void> => {
    table.seat(await table.manner.open({ data: table.data, seed }));
    [table.speed.value, dialog.value] = [0, null];
  };
  return (
    <>
      <p>This takes the place of the game that you are playing. Export a save first if you want to come back to it.</p>
      <Field name="Seed" value={seed} onType={setSeed} />
      <button onClick={() => attempt("The game can't begin", begin())}>Begin</button>
    </>
  );
}

/** Autoplay, the timeline, files and data. */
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
          onChoose={(id) => (table.bot.value = id || null)}
        />
      </Section>
      <Timeline />
      <Section name="Files">
        <div class="row">
          <button onClick={() => download(`${ruleset}.json`, game.save())}>Export save</button>
          <button onClick={() => download(`${ruleset}.jsonl`, game.log())}>Export log</button>
          <FileButton name="Open a file" onFiles={(files) => receive(table, files)} />
          <button onClick={() => (dialog.value = { heading: "New game", body: <NewGame /> })}>New game</button>
        </div>
        <p class="dim">
          Drop a save, a log or edited YAML anywhere on the page. The game is also kept in this browser.
        </p>
        <p>
          Hash <code data-testid="hash">{game.hash()}</code>
        </p>
      </Section>
      {edits.length > 0 && (
        <Section name="Edited data">
          <Tags of={edits.map((it) => it.name)} />
          <button onClick={() => attempt("The game needs the edited data", applyEdits(table, []))}>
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
