// Opens the files that the player drops on the page or picks: game data, logs, saves and exported games.

import { compileWithDetails, type Edit, type Placement } from "blunderdark";
import { isStoredGame } from "../storage/format";
import { backUp, openStoredGame, openWithEdits, showLoadNotes, switchToLoaded } from "../storage/loading";
import { enqueueTask, toast } from "./notifications";
import type { GameSession } from "./session";

/**
 * The size limits of files, in MiB. The JSON limit is close to the longest string that a browser can hold, so the page
 * can open anything that it can export.
 */
const MAX_MIB = { json: 500, other: 64 };

/** The codes of the notes that are not worth showing when the player has just changed the data. */
const EXPECTED_NOTES = ["other-data", "log-converted"];

function describePlacement({ name, path, role, supersedes }: Placement): string {
  const what = { replacement: `replaces ${path}`, addition: `is added as ${path}` }[role] ?? "is in play as a patch";
  return `${name} ${what}${supersedes ? ", and your earlier edit of it is no longer in play" : ""}.`;
}

/** Applies data edits to the running game. If the edits are invalid, the game is unchanged. */
export async function applyEdits(session: GameSession, edits: Edit[], incoming: Edit[] = []): Promise<void> {
  const { ruleset } = session.adapter;
  const compiled = edits.length + incoming.length ? await compileWithDetails({ ruleset, edits, incoming }) : undefined;
  const action = compiled ? `loading ${incoming.map((it) => it.name).join(", ")}` : "using the built-in data";
  const outcome = await backUp(session, `Before ${action}`);
  if (outcome === "cancelled") return;
  session.useData(compiled?.data, compiled?.edits ?? []);
  toast(compiled?.incoming.map(describePlacement).join(" ") ?? "The built-in data is in play.");
  const notes = session.game.notes().filter((it) => !EXPECTED_NOTES.includes(it.code));
  const recoveryHint = outcome === "stored" ? "The game as it was is under Backups in the Game tab." : "";
  showLoadNotes(notes, compiled?.warnings ?? [], recoveryHint);
}

async function openFiles(session: GameSession, files: File[]): Promise<void> {
  const [first] = files;
  for (const { name, size } of files) {
    const maxMib = /\.jsonl?$/i.test(name) ? MAX_MIB.json : MAX_MIB.other;
    if (size > maxMib * 2 ** 20) throw new Error(`${name} can be ${maxMib} MiB at most.`);
  }
  if (!first) return;
  if (files.every((file) => /\.ya?ml$/i.test(file.name))) {
    const read = async (file: File): Promise<Edit> => ({ name: file.name, text: await file.text() });
    return applyEdits(session, session.edits.value, await Promise.all(files.map(read)));
  }
  if (files.length > 1) throw new Error("Give YAML files, or one game, log or save.");
  const text = await first.text();
  if (isStoredGame(text)) return openStoredGame(session, text, first.name);
  const isLog = /\.jsonl$/i.test(first.name);
  if (!isLog && first.size > MAX_MIB.other * 2 ** 20) throw new Error(`A save can be ${MAX_MIB.other} MiB at most.`);
  const loaded = await openWithEdits(
    session,
    isLog ? { log: text } : { save: new Uint8Array(await first.arrayBuffer()) },
  );
  if (loaded) await switchToLoaded(session, loaded, first.name);
}

export function handleFiles(session: GameSession, files: File[]): void {
  enqueueTask(`${files.map((it) => it.name).join(", ")} can't be used. The game is as it was.`, () =>
    openFiles(session, files),
  );
}
