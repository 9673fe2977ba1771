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
import { ask, attempt, tell, toast } from "../shell/notices";
import type { Manner, Play, Table } from "../shell/table";
import { messageOf, sentence } from "../shell/words";
import { fileNameOf, FormatError, type Kept, readKept } from "./format";
import { causeOf } from "./keeper";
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
 * Shows a dialog of what loading dropped or changed, and of any warnings about the data. `wayBack` tells the player
 * where the original is, and is shown only if something was lost.
 */
export function tellChanges(notes: Note[], warnings: Diagnostic[], wayBack: string): void {
  if (!notes.length && !warnings.length) return;
  const isLoss = notes.some((it) => it.loss);
  const body = (
    <>
      <ul class="notes">
        {notes.map((it) => (
          <li class={it.loss ? "bad" : undefined} data-note={it.code}>
            {sentence(it.text)}.
          </li>
        ))}
        {warnings.map((it) => (
          <li data-note="warning">
            <code>{[it.file, it.line, it.column].filter(Boolean).join(":")}</code> {sentence(it.message)}.
            {it.help && ` ${sentence(it.help)}.`}
          </li>
        ))}
      </ul>
      {isLoss && <p>{wayBack}</p>}
    </>
  );
  const heading = isLoss ? "Not all of the game was carried over" : "The game is open, with these notes";
  tell({ heading, body });
}

/** Backs up the current game. If that fails, the player chooses whether to continue without the backup. */
export async function backUp(table: Table, name: string): Promise<"kept" | "waived" | "cancelled"> {
  table.settle();
  try {
    await table.keeper.backUp(name, table.snapshot());
    return "kept";
  } catch (error) {
    const body = (
      <>
        <p>It can't be backed up, because {causeOf(error)}. Export it first if you want to come back to it.</p>
        <button onClick={() => exportGame(table)}>Export game</button>
      </>
    );
    const goesOn = await ask("The game that you are playing would be lost", body, "Go on without a backup");
    return goesOn ? "waived" : "cancelled";
  }
}

export function exportGame(table: Table): void {
  download(fileNameOf(table.manner.ruleset), table.snapshot().text);
}

/**
 * Backs up the current game under the name "Before " + `deed`, and switches to `play`, paused. Returns false if the
 * backup failed and the player cancelled.
 */
export async function replace(table: Table, play: Play, deed: string): Promise<boolean> {
  const outcome = await backUp(table, `Before ${deed}`);
  if (outcome === "cancelled") {
    play.game.close();
    return false;
  }
  table.seat(play);
  if (outcome === "kept") toast("The game that you were playing is under Backups in the Game tab.");
  return true;
}

/** Opens a game with the current edited data. A log that fails verification opens only if the player confirms. */
export async function openWithEdits(table: Table, opening: Opening): Promise<Play | undefined> {
  const [data, edits] = [table.data, table.edits.value];
  return openVerified(table.manner, { ...opening, data }).then((game) => game && { game, data, edits });
}

async function openVerified(manner: Table["manner"], opening: Opening): Promise<Game<Types> | undefined> {
  try {
    return await manner.open(opening);
  } catch (error) {
    if (!(error instanceof BlunderdarkError && error.verification)) throw error;
    const body = (
      <>
        <p>{sentence(error.verification.text)}.</p>
        <p>If you open it anyway, the game may not be the one that was recorded.</p>
      </>
    );
    const isWanted = await ask("This log can't be verified", body, "Open it anyway");
    return isWanted ? manner.open({ ...opening, allowUnverified: true }) : undefined;
  }
}

/** Opens a stored game with the edited data, bot and journal that were stored with it. */
export async function restore<T extends Types, G extends Game<T>>(
  manner: Manner<T, G>,
  { save, log, edits, bot, journal }: Kept,
): Promise<Play<G> & { warnings: Diagnostic[] }> {
  const compiled = edits.length ? await compileWithDetails({ ruleset: manner.ruleset, edits }) : undefined;
  const game = await manner.open({ data: compiled?.data, save, log });
  return { game, data: compiled?.data, edits: compiled?.edits ?? [], bot, journal, warnings: compiled?.warnings ?? [] };
}

/** Switches to a game that was opened from a file or from `slot`, and shows the notes from loading it. */
export async function seatOpened(
  table: Table,
  play: Play & { warnings?: Diagnostic[] },
  name: string,
  slot?: Slot,
): Promise<void> {
  if (!(await replace(table, play, `opening ${slot ? "a saved game" : name}`))) return;
  toast(`${name} is open.`);
  tellChanges(play.game.notes(), play.warnings ?? [], `${name} itself is unchanged.`);
}

/** Opens a stored game from a slot or a file. If that fails, it offers the ways of recovering part of the game. */
export async function openKept(table: Table, text: string, name: string, slot?: Slot): Promise<void> {
  const seat = async (play: Play | undefined, isWhole: boolean): Promise<void> => {
    if (!play) return;
    if (slot?.kind === "autosave" && (!isWhole || isLossy(play.game))) table.keeper.preserve(slot, slot.name);
    await seatOpened(table, play, name, slot);
  };
  try {
    await seat(await restore(table.manner, readKept(text)), true);
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    const body = <pre>{messageOf(error)}</pre>;
    tell({ heading: `${name} can't be opened`, body, choices: salvage(table, text, (play) => seat(play, false)) });
  }
}

/** Returns dialog buttons, by label, that recover the intact parts of a stored game that fails to open. */
export function salvage(
  table: Table,
  text: string,
  seat: (play: Play | undefined) => Promise<void>,
): Record<string, () => void> {
  let kept: Kept;
  try {
    kept = readKept(text);
  } catch {
    return {};
  }
  const { log, edits, bot, journal } = kept;
  const replay = async (): Promise<void> => {
    const compiled = edits.length ? await compileWithDetails({ ruleset: table.manner.ruleset, edits }) : undefined;
    const game = await openVerified(table.manner, { data: compiled?.data, log });
    await seat(game && { game, data: compiled?.data, edits: compiled?.edits ?? [], bot, journal });
  };
  const strip = async (): Promise<void> => seat(await restore(table.manner, { ...kept, edits: [] }));
  return {
    ...(log ? { "Replay its log": () => attempt("Its log can't be replayed", replay) } : {}),
    ...(edits.length ? { "Open it without its edited data": () => attempt("It needs its edited data", strip) } : {}),
  };
}

export function openSlot(table: Table, slot: Slot): void {
  attempt(`${slot.name} can't be opened`, async () => openKept(table, await table.keeper.read(slot), slot.name, slot));
}

export function exportSlot(table: Table, slot: Slot): void {
  attempt(`${slot.name} can't be exported`, async () =>
    download(fileNameOf(slot.ruleset), await table.keeper.read(slot)),
  );
}
