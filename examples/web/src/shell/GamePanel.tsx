import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { exportGame, openWithEdits, replaceGame } from "../storage/loading";
import { SavedGames } from "../storage/SavedGames";
import { FileButton, Section, Select, Tags, TextField } from "./components";
import { download } from "./download";
import { applyEdits, handleFiles } from "./files";
import { formatDate, titleCase } from "./formatting";
import { closeDialog, enqueueTask, showDialog } from "./notifications";
import { useSession } from "./session";
import { randomSeed } from "./startup";

function Timeline(): JSX.Element {
  const session = useSession();
  const [tick, presentTick] = [session.game.tick(), session.presentTick.value];
  const branch = (): void => {
    const [save, date] = [session.game.save(), formatDate(session.report.date)];
    enqueueTask("It can't be played from here", async () => {
      const loaded = await openWithEdits(session, { save });
      if (loaded) await replaceGame(session, loaded, `going back to ${date}`);
    });
  };
  return (
    <Section name="Timeline">
      <input
        type="range"
        aria-label="Timeline"
        min={0}
        max={presentTick ?? tick}
        value={tick}
        onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <button disabled={presentTick === null} onClick={() => session.seek(null)}>
          Back to the present
        </button>
        <button disabled={presentTick === null} onClick={branch}>
          Play on from here
        </button>
      </div>
    </Section>
  );
}

function NewGame(): JSX.Element {
  const [session, [seed, setSeed]] = [useSession(), useState(randomSeed)];
  const [{ paces }, [pace, setPace]] = [session.adapter, useState("")];
  const begin = (): void => {
    closeDialog();
    enqueueTask("The game can't begin", async () => {
      const loaded = await openWithEdits(session, { seed: seed.trim(), ...(pace && { setup: { pace } }) });
      if (loaded) await replaceGame(session, loaded, "a new game");
    });
  };
  return (
    <>
      <p>The game that you are playing will be backed up first.</p>
      <TextField name="Seed" value={seed} onInput={setSeed} />
      {paces && (
        <>
          <Select name="Pace" emptyLabel="Default" of={Object.keys(paces)} value={pace} onChange={setPace} />
          {Object.entries(paces).map(([id, description]) => (
            <p class="dim">
              {titleCase(id)}: {description}
            </p>
          ))}
        </>
      )}
      <button onClick={begin}>Begin</button>
    </>
  );
}

/** Shows the controls for autoplay, the timeline, files and game data. */
export function GamePanel({ children }: { children?: ComponentChildren }): JSX.Element {
  const session = useSession();
  const [{ game }, { ruleset }, edits] = [session, session.adapter, session.edits.value];
  return (
    <>
      <Section name="Autoplay">
        <Select
          name="Bot"
          emptyLabel="You"
          of={useMemo(() => game.bots(), [edits])}
          value={session.bot.value}
          onChange={(id) => session.setBot(id || null)}
        />
      </Section>
      <Timeline />
      <SavedGames />
      <Section name="Files">
        <div class="row">
          <button onClick={() => exportGame(session)}>Export game</button>
          <button onClick={() => download(`${ruleset}.json`, game.save())}>Export save</button>
          <button onClick={() => download(`${ruleset}.jsonl`, game.log())}>Export log</button>
          <FileButton name="Open a file" onFiles={(files) => handleFiles(session, files)} />
          <button onClick={() => showDialog({ heading: "New game", body: <NewGame />, closeLabel: "Cancel" })}>
            New game
          </button>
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
          <button onClick={() => enqueueTask("The game needs the edited data", () => applyEdits(session, []))}>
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
