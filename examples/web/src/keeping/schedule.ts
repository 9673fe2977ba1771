// Decides when the current game is written to the store.

import { effect, untracked } from "@preact/signals";
import type { Table } from "../shell/table";

/** The milliseconds between writes of a running game, and between retries of a failed write. */
const PERIOD = 5000;
/** The least milliseconds between writes, so that a held key does not write the whole log thirty times a second. */
const REST = 200;

/** Writes the game after each player action, periodically while it runs, and when the page is hidden or closed. */
export function keepWriting(table: Table): void {
  const { keeper } = table;
  let [keptActions, isWriting] = [table.actions.value, false];
  const isBehind = (): boolean => keptActions !== table.actions.value;
  const write = async (): Promise<boolean> => {
    const actions = table.actions.value;
    const isKept = await keeper.keep(() => table.snapshot());
    if (isKept) keptActions = actions;
    return isKept;
  };
  const writeInTurn = async (): Promise<void> => {
    if (isWriting) return;
    isWriting = true;
    // Yields, so that the player's action finishes before the snapshot is taken.
    await Promise.resolve();
    while (await write()) {
      await new Promise((resolve) => setTimeout(resolve, REST));
      if (!isBehind()) break;
    }
    isWriting = false;
  };
  const isRunning = (): boolean => table.speed.value > 0;
  const isUnkept = (): boolean => isBehind() || keeper.trouble.value !== null;
  const writeAtOnce = (): void => {
    if (isUnkept() || isRunning()) void write();
  };

  table.actions.subscribe(() => void writeInTurn());
  setInterval(() => {
    if (isUnkept() || (isRunning() && !document.hidden)) void writeInTurn();
  }, PERIOD);
  document.addEventListener("visibilitychange", writeAtOnce);
  addEventListener("pagehide", writeAtOnce);
  addEventListener("beforeunload", (event) => {
    if (keeper.trouble.value && !keeper.isTakenOver.value) event.preventDefault();
    else writeAtOnce();
  });
  effect(() => {
    if (!keeper.isTakenOver.value) return;
    untracked(() => {
      // The other tab catches up on elapsed time by itself, but unwritten player actions need a backup.
      if (isBehind()) keeper.backUp("Left in another tab", table.snapshot()).catch(() => undefined);
    });
  });
}
