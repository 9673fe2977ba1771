// Taking a game up where it was left, and keeping it going.

import type { Game, Types } from "blunderdark";
import { Keeper } from "../keeping/keeper";
import { resume } from "../keeping/resuming";
import { keepWriting } from "../keeping/schedule";
import { type Manner, Table } from "./table";

export function anySeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** The game that the browser has kept, or else a new one, from the address's `seed` if it has one. */
export async function sitDown<T extends Types, G extends Game<T>>(manner: Manner<T, G>): Promise<Table<T, G>> {
  // This downloads the library. If that fails, no kept game has been touched and no other tab has been stopped.
  const game = await manner.open({});
  const table = new Table(manner, await Keeper.open(manner.ruleset), game);
  const seed = new URLSearchParams(location.search).get("seed") ?? anySeed();
  if (!(await resume(table))) table.seat({ game: await manner.open({ seed }), edits: [] });
  keepWriting(table);
  // Without this a browser may clear the store when the disk runs low. It is free to refuse.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  table.settle();
  setInterval(() => table.settle(), 100);
  document.addEventListener("visibilitychange", () => table.settle());
  return table;
}
