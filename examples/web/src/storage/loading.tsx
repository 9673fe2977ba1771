// Replaces the current game with another, after making a backup, and reports what loading changed.

import {
  BlunderdarkError,
  compileWithDetails,
  type Diagnostic,
  type Game,
  type Note,
  type Opening,
  type Types,
} from "blunderdark";
import { download } from "../shell/download";
import { capitalise, messageOf } from "../shell/formatting";
import { enqueueTask, showConfirmation, showDialog, toast } from "../shell/notifications";
import type { GameAdapter, GameSession, LoadedGame } from "../shell/session";
import { fileNameOf, FormatError, parseStoredGame, type StoredGame } from "./format";
import { describeStorageError } from "./slots";
import type { Slot } from "./store";

function isLossy(game: Game<Types>): boolean {
  return game.notes().some((it) => it.loss);
}

/**
 * Returns whether an error is caused by the content being opened. Others, such as a failed download, may be temporary.
 */
export function isUnreadable(error: unknown): boolean {
  return error instanceof FormatError || error instanceof BlunderdarkError;
}

/**
 * Shows a dialog of what loading dropped or changed, and of any warnings about the data. `recoveryHint` tells the player
 * where the original is, and is shown only if something was lost.
 */
export function showLoadNotes(notes: Note[], warnings: Diagnostic[], recoveryHint: string): void {
  if (!notes.length && !warnings.length) return;
  const isLoss = notes.some((it) => it.loss);
  const body = (
    <>
      <ul class="notes">
        {notes.map((it) => (
          <li class={it.loss ? "bad" : undefined} data-note={it.code}>
            {capitalise(it.text)}.
          </li>
        ))}
        {warnings.map((it) => (
          <li data-note="warning">
            <code>{[it.file, it.line, it.column].filter(Boolean).join(":")}</code> {capitalise(it.message)}.
            {it.help && ` ${capitalise(it.help)}.`}
          </li>
        ))}
      </ul>
      {isLoss && <p>{recoveryHint}</p>}
    </>
  );
  const heading = isLoss ? "Not all of the game was carried over" : "The game is open, with these notes";
  showDialog({ heading, body });
}

/** Backs up the current game. If that fails, the player chooses whether to continue without the backup. */
export async function backUp(session: GameSession, name: string): Promise<"stored" | "skipped" | "cancelled"> {
  session.update();
  try {
    await session.saves.backUp(name, session.snapshot());
    return "stored";
  } catch (error) {
    const body = (
      <>
        <p>
          It can't be backed up, because {describeStorageError(error)}. Export it first if you want to come back to it.
        </p>
        <button onClick={() => exportGame(session)}>Export game</button>
      </>
    );
    const isConfirmed = await showConfirmation(
      "The game that you are playing would be lost",
      body,
      "Go on without a backup",
    );
    return isConfirmed ? "skipped" : "cancelled";
  }
}

export function exportGame(session: GameSession): void {
  download(fileNameOf(session.adapter.ruleset), session.snapshot().text);
}

/**
 * Backs up the current game under the name "Before " + `action`, and switches to `loaded`, paused. Returns false if the
 * backup failed and the player cancelled.
 */
export async function replaceGame(session: GameSession, loaded: LoadedGame, action: string): Promise<boolean> {
  const outcome = await backUp(session, `Before ${action}`);
  if (outcome === "cancelled") {
    loaded.game.close();
    return false;
  }
  session.load(loaded);
  if (outcome === "stored") toast("The game that you were playing is under Backups in the Game tab.");
  return true;
}

/** Opens a game with the current edited data. A log that fails verification opens only if the player confirms. */
export async function openWithEdits(
  session: GameSession,
  opening: Opening<Types["Setup"]>,
): Promise<LoadedGame | undefined> {
  const [data, edits] = [session.data, session.edits.value];
  return openVerified(session.adapter, { ...opening, data }).then((game) => game && { game, data, edits });
}

async function openVerified(
  adapter: GameSession["adapter"],
  opening: Opening<Types["Setup"]>,
): Promise<Game<Types> | undefined> {
  try {
    return await adapter.open(opening);
  } catch (error) {
    if (!(error instanceof BlunderdarkError && error.verification)) throw error;
    const body = (
      <>
        <p>{capitalise(error.verification.text)}.</p>
        <p>If you open it anyway, the game may not be the one that was recorded.</p>
      </>
    );
    const isConfirmed = await showConfirmation("This log can't be verified", body, "Open it anyway");
    return isConfirmed ? adapter.open({ ...opening, allowUnverified: true }) : undefined;
  }
}

/** Opens a stored game with the edited data, bot and journal that were stored with it. */
export async function restore<T extends Types, G extends Game<T>>(
  adapter: GameAdapter<T, G>,
  { save, log, edits, bot, journal }: StoredGame,
): Promise<LoadedGame<G> & { warnings: Diagnostic[] }> {
  const compiled = edits.length ? await compileWithDetails({ ruleset: adapter.ruleset, edits }) : undefined;
  const game = await adapter.open({ data: compiled?.data, save, log });
  return { game, data: compiled?.data, edits: compiled?.edits ?? [], bot, journal, warnings: compiled?.warnings ?? [] };
}

/** Switches to a game that was opened from a file or from `slot`, and shows the notes from loading it. */
export async function switchToLoaded(
  session: GameSession,
  loaded: LoadedGame & { warnings?: Diagnostic[] },
  name: string,
  slot?: Slot,
): Promise<void> {
  if (!(await replaceGame(session, loaded, `opening ${slot ? "a saved game" : name}`))) return;
  toast(`${name} is open.`);
  showLoadNotes(loaded.game.notes(), loaded.warnings ?? [], `${name} itself is unchanged.`);
}

/** Opens a stored game from a slot or a file. If that fails, it offers the ways of recovering part of the game. */
export async function openStoredGame(session: GameSession, text: string, name: string, slot?: Slot): Promise<void> {
  const switchTo = async (loaded: LoadedGame | undefined, isComplete: boolean): Promise<void> => {
    if (!loaded) return;
    if (slot?.kind === "autosave" && (!isComplete || isLossy(loaded.game))) session.saves.markAsBackup(slot, slot.name);
    await switchToLoaded(session, loaded, name, slot);
  };
  try {
    await switchTo(await restore(session.adapter, parseStoredGame(text)), true);
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    const body = <pre>{messageOf(error)}</pre>;
    showDialog({
      heading: `${name} can't be opened`,
      body,
      choices: recoveryChoices(session, text, (loaded) => switchTo(loaded, false)),
    });
  }
}

/** Returns dialog buttons, by label, that recover the intact parts of a stored game that fails to open. */
export function recoveryChoices(
  session: GameSession,
  text: string,
  switchTo: (loaded: LoadedGame | undefined) => Promise<void>,
): Record<string, () => void> {
  let stored: StoredGame;
  try {
    stored = parseStoredGame(text);
  } catch {
    return {};
  }
  const { log, edits, bot, journal } = stored;
  const replay = async (): Promise<void> => {
    const compiled = edits.length ? await compileWithDetails({ ruleset: session.adapter.ruleset, edits }) : undefined;
    const game = await openVerified(session.adapter, { data: compiled?.data, log });
    await switchTo(game && { game, data: compiled?.data, edits: compiled?.edits ?? [], bot, journal });
  };
  const openWithoutEdits = async (): Promise<void> =>
    switchTo(await restore(session.adapter, { ...stored, edits: [] }));
  return {
    ...(log ? { "Replay its log": () => enqueueTask("Its log can't be replayed", replay) } : {}),
    ...(edits.length
      ? { "Open it without its edited data": () => enqueueTask("It needs its edited data", openWithoutEdits) }
      : {}),
  };
}

export function openSlot(session: GameSession, slot: Slot): void {
  enqueueTask(`${slot.name} can't be opened`, async () =>
    openStoredGame(session, await session.saves.read(slot), slot.name, slot),
  );
}

export function exportSlot(session: GameSession, slot: Slot): void {
  enqueueTask(`${slot.name} can't be exported`, async () =>
    download(fileNameOf(slot.ruleset), await session.saves.read(slot)),
  );
}
