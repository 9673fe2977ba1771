// Resumes the game that was being played when the page was last open.

import type { Game, Types } from "blunderdark";
import { tell } from "../shell/notices";
import type { Table } from "../shell/table";
import { messageOf } from "../shell/words";
import { readKept } from "./format";
import { exportSlot, isUnreadable, openSlot, restore, salvage, seatOpened, tellChanges } from "./opening";
import type { Slot } from "./store";

function setAside(table: Table, slot: Slot, text: string, error: unknown): void {
  const name = slot.name || "The game that didn't open";
  table.keeper.preserve(slot, name);
  const autosave = table.keeper.slots.value.find((it) => it.kind === "autosave");
  // The last autosave becomes a backup, because the new game's autosaves would otherwise evict it.
  if (autosave) table.keeper.preserve(autosave, "The last autosave of a game that didn't open");
  const body = (
    <>
      <pre>{messageOf(error)}</pre>
      <p>It is unchanged, under Backups in the Game tab. A new game has begun beside it.</p>
      <button onClick={() => exportSlot(table, { ...slot, name })}>Export it</button>
    </>
  );
  const choices = {
    ...salvage(table, text, async (play) => play && seatOpened(table, play, name, slot)),
    ...(autosave && { "Open the last autosave": () => openSlot(table, autosave) }),
  };
  tell({ heading: "Your game can't be opened", body, choices });
}

/**
 * Resumes the stored game, and returns whether there was one that opened. A failed download throws, and leaves the
 * stored game unchanged.
 */
export async function resume<T extends Types, G extends Game<T>>(table: Table<T, G>): Promise<boolean> {
  const { keeper, manner } = table;
  const slot = keeper.current();
  if (!slot) return false;
  let text = "";
  try {
    text = await keeper.read(slot);
    const kept = readKept(text);
    const play = await restore(manner, kept);
    const notes = play.game.notes();
    // The slot is reused only if this release wrote it and it loaded unchanged. Otherwise it becomes a backup.
    if (slot.name || notes.length) keeper.preserve(slot, slot.name || "Before an update changed it");
    else keeper.continueIn(slot);
    table.seat(play, kept);
    // Only an imported game needs the warnings about edited data. Others showed them when the files were loaded.
    tellChanges(notes, slot.name ? play.warnings : [], "The game as it was kept is under Backups in the Game tab.");
    return true;
  } catch (error) {
    // A `DOMException` before any text was read means that the store could not read this particular game.
    if (!isUnreadable(error) && !(error instanceof DOMException && !text)) throw error;
    setAside(table, slot, text, error);
    return false;
  }
}
