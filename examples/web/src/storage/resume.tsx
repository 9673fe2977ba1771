// Resumes the game that was being played when the page was last open.

import type { Game, Types } from "blunderdark";
import { messageOf } from "../shell/formatting";
import { showDialog } from "../shell/notifications";
import type { GameSession } from "../shell/session";
import { parseStoredGame } from "./format";
import { exportSlot, isUnreadable, openSlot, recoveryChoices, restore, showLoadNotes, switchToLoaded } from "./loading";
import type { Slot } from "./store";

function handleUnreadable(session: GameSession, slot: Slot, text: string, error: unknown): void {
  const name = slot.name || "The game that didn't open";
  session.saves.markAsBackup(slot, name);
  const autosave = session.saves.slots.value.find((it) => it.kind === "autosave");
  // The last autosave becomes a backup, because the new game's autosaves would otherwise evict it.
  if (autosave) session.saves.markAsBackup(autosave, "The last autosave of a game that didn't open");
  const body = (
    <>
      <pre>{messageOf(error)}</pre>
      <p>It is unchanged, under Backups in the Game tab. A new game has begun beside it.</p>
      <button onClick={() => exportSlot(session, { ...slot, name })}>Export it</button>
    </>
  );
  const choices = {
    ...recoveryChoices(session, text, async (loaded) => loaded && switchToLoaded(session, loaded, name, slot)),
    ...(autosave && { "Open the last autosave": () => openSlot(session, autosave) }),
  };
  showDialog({ heading: "Your game can't be opened", body, choices });
}

/**
 * Resumes the stored game, and returns whether there was one that opened. A failed download throws, and leaves the
 * stored game unchanged.
 */
export async function resume<T extends Types, G extends Game<T>>(session: GameSession<T, G>): Promise<boolean> {
  const { saves, adapter } = session;
  const slot = saves.current();
  if (!slot) return false;
  let text = "";
  try {
    text = await saves.read(slot);
    const stored = parseStoredGame(text);
    const loaded = await restore(adapter, stored);
    const notes = loaded.game.notes();
    // The slot is reused only if this release wrote it and it loaded unchanged. Otherwise it becomes a backup.
    if (slot.name || notes.length) saves.markAsBackup(slot, slot.name || "Before an update changed it");
    else saves.reuseSlot(slot);
    session.load(loaded, stored);
    // Only an imported game needs the warnings about edited data. Others showed them when the files were loaded.
    showLoadNotes(notes, slot.name ? loaded.warnings : [], "The game as it was kept is under Backups in the Game tab.");
    return true;
  } catch (error) {
    // A `DOMException` before any text was read means that the store could not read this particular game.
    if (!isUnreadable(error) && !(error instanceof DOMException && !text)) throw error;
    handleUnreadable(session, slot, text, error);
    return false;
  }
}
