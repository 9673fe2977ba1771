// When the game in play is written.

import { effect, untracked } from "@preact/signals";
import type { Table } from "../shell/table";

/** A running game is written this often, and a write that has failed is tried again. */
const PERIOD = 5000;
/** A key that is held down must not write the whole log thirty times a second. */
const REST = 200;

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
    // The rest of the player's action runs first.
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
      // Time that has passed here passes in the other tab too, but what the player has done would be lost.
      if (isBehind()) keeper.backUp("Left in another tab", table.snapshot()).catch(() => undefined);
    });
  });
}
