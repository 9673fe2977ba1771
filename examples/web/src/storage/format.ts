// The format of a stored game. It is JSON text, and is the same in the browser's store and in an exported file.

import type { Ruleset } from "blunderdark";
import * as v from "valibot";

/** The format that release 0.1 wrote. */
const Version1 = v.object({
  version: v.literal(1),
  save: v.string(),
  /** The game's log. Release 0.1 left it out if the browser had no room for it. */
  log: v.optional(v.string()),
  edits: v.array(v.object({ name: v.string(), text: v.string() })),
  /** The multiplier of the game's speed, or 0 if it is paused. */
  speed: v.pipe(v.number(), v.minValue(0), v.maxValue(64)),
  /** The real time that the game has caught up to, in milliseconds since 1970. The core has no clock. */
  at: v.number(),
});

const GameDate = v.object({ day: v.number(), hour: v.number(), minute: v.optional(v.number()) });

const Version2 = v.object({
  ...Version1.entries,
  version: v.literal(2),
  bot: v.nullable(v.string()),
  journal: v.array(v.object({ event: v.string(), text: v.string(), date: GameDate })),
});

const AnyVersion = v.variant("version", [Version1, Version2]);

export type StoredGame = v.InferOutput<typeof Version2>;

/** The version of the format that this page writes. */
export const VERSION = 2;

/** The error for text that is not a stored game that this page can read. */
export class FormatError extends Error {}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new FormatError(`it is damaged: ${String(cause)}`, { cause });
  }
}

/** Returns whether text looks like a stored game rather than a plain save, which has no key called `save`. */
export function isStoredGame(text: string): boolean {
  try {
    return v.is(v.object({ save: v.string() }), JSON.parse(text));
  } catch {
    return false;
  }
}

/** Parses a stored game of any known version, and migrates it to the newest version. */
export function parseStoredGame(text: string): StoredGame {
  const json = parse(text);
  if (v.is(v.object({ version: v.number() }), json) && json.version > VERSION) {
    throw new FormatError(`a later release kept it, in version ${json.version}, and this page reads up to ${VERSION}`);
  }
  const result = v.safeParse(AnyVersion, json);
  if (!result.success) {
    const [issue] = result.issues;
    throw new FormatError(`it is damaged at \`${v.getDotPath(issue) ?? "version"}\`: ${issue.message}`);
  }
  const stored = result.output;
  return stored.version === 1 ? { ...stored, version: 2, bot: null, journal: [] } : stored;
}

export function fileNameOf(ruleset: Ruleset): string {
  return `${ruleset}.game.json`;
}
