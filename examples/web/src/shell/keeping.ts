// What survives a reload.

import type { Edit, Ruleset } from "blunderdark";

export interface Kept {
  version: 1;
  save: string;
  /** It is left out if the browser has no room for it. */
  log?: string;
  edits: Edit[];
  speed: number;
  /** When it was kept, in milliseconds since 1970. The core has no clock. */
  at: number;
}

export function keyOf(ruleset: Ruleset): string {
  return `blunderdark.${ruleset}`;
}

/** It gives what went wrong, if anything did. */
export function keep(ruleset: Ruleset, kept: Kept): string | undefined {
  const fits = (it: Kept): boolean => {
    try {
      localStorage.setItem(keyOf(ruleset), JSON.stringify(it));
      return true;
    } catch {
      return false;
    }
  };
  if (fits(kept)) return undefined;
  return fits({ ...kept, log: undefined })
    ? "The game is saved, but the browser has no room for its log. Export the log to keep it."
    : "The browser won't keep this game. Export a save.";
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
