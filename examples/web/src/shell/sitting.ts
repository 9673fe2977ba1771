// Starts the page: it resumes or creates a game, and runs its clock.

import type { Game, Types } from "blunderdark";
import { Keeper } from "../keeping/keeper";
import { resume } from "../keeping/resuming";
import { keepWriting } from "../keeping/schedule";
import { type Manner, Table } from "./table";

export function anySeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** Resumes the stored game, or else starts a new one, with the URL's `seed` parameter if there is one. */
export async function sitDown<T extends Types, G extends Game<T>>(manner: Manner<T, G>): Promise<Table<T, G>> {
  // The library is downloaded first, so that a failed download touches no stored game and stops no other tab.
  const game = await manner.open({});
  const table = new Table(manner, await Keeper.open(manner.ruleset), game);
  const seed = new URLSearchParams(location.search).get("seed") ?? anySeed();
  if (!(await resume(table))) table.seat({ game: await manner.open({ seed }), edits: [] });
  keepWriting(table);
  // Asks the browser not to evict the store when the disk runs low. The browser may refuse.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  table.settle();
  setInterval(() => table.settle(), 100);
  document.addEventListener("visibilitychange", () => table.settle());
  return table;
}
