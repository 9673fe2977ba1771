// Opening the game that was being played when the page was last open.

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
  // The new game's autosaves would push it out.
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

/** Gives whether there was a game and it has opened. A failed download is thrown, and changes nothing. */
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
    // Only a game that has opened exactly as this release wrote it is written over.
    if (slot.name || notes.length) keeper.preserve(slot, slot.name || "Before an update changed it");
    else keeper.continueIn(slot);
    table.seat(play, kept);
    // The warnings about edited data were shown when it was dropped.
    tellChanges(notes, slot.name ? play.warnings : [], "The game as it was kept is under Backups in the Game tab.");
    return true;
  } catch (error) {
    // A `DOMException` is the store's failure to read this one game.
    if (!isUnreadable(error) && !(error instanceof DOMException && !text)) throw error;
    setAside(table, slot, text, error);
    return false;
  }
}
