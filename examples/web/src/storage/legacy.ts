// Finds the games that release 0.1 stored in local storage.

import type { Ruleset } from "blunderdark";
import { newId, type Slot } from "./store";

export interface LegacyGame {
  slot: Slot;
  text: string;
  /** Removes the game from local storage, unless a tab of release 0.1 has overwritten it since it was read. */
  remove: () => void;
}

/**
 * Returns the game that release 0.1 was playing, and the game that it set aside as unreadable. The second may be
 * intact, since release 0.1 also set a game aside when a download failed.
 */
export function legacyGames(ruleset: Ruleset): LegacyGame[] {
  const sources = [
    { key: `blunderdark.${ruleset}`, kind: "current", name: "Kept by release 0.1" },
    { key: `blunderdark.${ruleset}.unreadable`, kind: "backup", name: "Set aside by release 0.1" },
  ] as const;
  try {
    return sources.flatMap(({ key, kind, name }) => {
      const text = localStorage.getItem(key);
      const remove = (): void => {
        if (localStorage.getItem(key) === text) localStorage.removeItem(key);
      };
      return text ? [{ slot: { id: newId(), ruleset, kind, name, written: Date.now() }, text, remove }] : [];
    });
  } catch {
    // The browser forbids this site to store anything.
    return [];
  }
}
