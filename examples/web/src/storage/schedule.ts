// Decides when the current game is written to the store.

import { effect, untracked } from "@preact/signals";
import type { GameSession } from "../shell/session";

/** The milliseconds between writes of a running game, and between retries of a failed write. */
const WRITE_INTERVAL_MS = 5000;
/** The least milliseconds between writes, so that a held key does not write the whole log thirty times a second. */
const THROTTLE_MS = 200;

/** Writes the game after each player action, periodically while it runs, and when the page is hidden or closed. */
export function scheduleWrites(session: GameSession): void {
  const { saves } = session;
  let [storedActionCount, isWriting] = [session.actionCount.value, false];
  const hasUnsavedActions = (): boolean => storedActionCount !== session.actionCount.value;
  const write = async (): Promise<boolean> => {
    const actionCount = session.actionCount.value;
    const isStored = await saves.writeCurrent(() => session.snapshot());
    if (isStored) storedActionCount = actionCount;
    return isStored;
  };
  const writeThrottled = async (): Promise<void> => {
    if (isWriting) return;
    isWriting = true;
    // Yields, so that the player's action finishes before the snapshot is taken.
    await Promise.resolve();
    while (await write()) {
      await new Promise((resolve) => setTimeout(resolve, THROTTLE_MS));
      if (!hasUnsavedActions()) break;
    }
    isWriting = false;
  };
  const isRunning = (): boolean => session.speed.value > 0;
  const isDirty = (): boolean => hasUnsavedActions() || saves.failure.value !== null;
  const flush = (): void => {
    if (isDirty() || isRunning()) void write();
  };

  session.actionCount.subscribe(() => void writeThrottled());
  setInterval(() => {
    if (isDirty() || (isRunning() && !document.hidden)) void writeThrottled();
  }, WRITE_INTERVAL_MS);
  document.addEventListener("visibilitychange", flush);
  addEventListener("pagehide", flush);
  addEventListener("beforeunload", (event) => {
    if (saves.failure.value && !saves.isTakenOver.value) event.preventDefault();
    else flush();
  });
  effect(() => {
    if (!saves.isTakenOver.value) return;
    untracked(() => {
      // The other tab catches up on elapsed time by itself, but unwritten player actions need a backup.
      if (hasUnsavedActions()) saves.backUp("Left in another tab", session.snapshot()).catch(() => undefined);
    });
  });
}
