// Starts the page: it resumes or creates a game, and runs its clock.

import type { Game, Types } from "blunderdark";
import { resume } from "../storage/resume";
import { scheduleWrites } from "../storage/schedule";
import { SaveSlots } from "../storage/slots";
import { type GameAdapter, GameSession } from "./session";

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** Resumes the stored game, or else starts a new one, with the URL's `seed` parameter if there is one. */
export async function startSession<T extends Types, G extends Game<T>>(
  adapter: GameAdapter<T, G>,
): Promise<GameSession<T, G>> {
  // The library is downloaded first, so that a failed download touches no stored game and stops no other tab.
  const game = await adapter.open({});
  const session = new GameSession(adapter, await SaveSlots.open(adapter.ruleset), game);
  const seed = new URLSearchParams(location.search).get("seed") ?? randomSeed();
  if (!(await resume(session))) session.load({ game: await adapter.open({ seed }), edits: [] });
  scheduleWrites(session);
  // Asks the browser not to evict the store when the disk runs low. The browser may refuse.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  session.update();
  setInterval(() => session.update(), 100);
  document.addEventListener("visibilitychange", () => session.update());
  return session;
}
