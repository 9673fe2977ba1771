// Opens the files that the player drops on the page or picks: game data, logs, saves and exported games.

import { compileWithDetails, type Edit, type Placement } from "blunderdark";
import { isKept } from "../keeping/format";
import { backUp, openKept, openWithEdits, seatOpened, tellChanges } from "../keeping/opening";
import { attempt, toast } from "./notices";
import type { Table } from "./table";

/**
 * The size limits of files, in MiB. The JSON limit is close to the longest string that a browser can hold, so the page
 * can open anything that it can export.
 */
const LARGEST = { json: 500, other: 64 };

/** The codes of the notes that are not worth showing when the player has just changed the data. */
const EXPECTED = ["other-data", "log-converted"];

function describe({ name, path, role, supersedes }: Placement): string {
  const what = { replacement: `replaces ${path}`, addition: `is added as ${path}` }[role] ?? "is in play as a patch";
  return `${name} ${what}${supersedes ? ", and your earlier edit of it is no longer in play" : ""}.`;
}

/** Applies data edits to the running game. If the edits are invalid, the game is unchanged. */
export async function applyEdits(table: Table, edits: Edit[], incoming: Edit[] = []): Promise<void> {
  const { ruleset } = table.manner;
  const compiled = edits.length + incoming.length ? await compileWithDetails({ ruleset, edits, incoming }) : undefined;
  const deed = compiled ? `loading ${incoming.map((it) => it.name).join(", ")}` : "using the built-in data";
  const outcome = await backUp(table, `Before ${deed}`);
  if (outcome === "cancelled") return;
  table.useData(compiled?.data, compiled?.edits ?? []);
  toast(compiled?.incoming.map(describe).join(" ") ?? "The built-in data is in play.");
  const notes = table.game.notes().filter((it) => !EXPECTED.includes(it.code));
  const wayBack = outcome === "kept" ? "The game as it was is under Backups in the Game tab." : "";
  tellChanges(notes, compiled?.warnings ?? [], wayBack);
}

async function take(table: Table, files: File[]): Promise<void> {
  const [first] = files;
  for (const { name, size } of files) {
    const largest = /\.jsonl?$/i.test(name) ? LARGEST.json : LARGEST.other;
    if (size > largest * 2 ** 20) throw new Error(`${name} can be ${largest} MiB at most.`);
  }
  if (!first) return;
  if (files.every((file) => /\.ya?ml$/i.test(file.name))) {
    const read = async (file: File): Promise<Edit> => ({ name: file.name, text: await file.text() });
    return applyEdits(table, table.edits.value, await Promise.all(files.map(read)));
  }
  if (files.length > 1) throw new Error("Give YAML files, or one game, log or save.");
  const text = await first.text();
  if (isKept(text)) return openKept(table, text, first.name);
  const isLog = /\.jsonl$/i.test(first.name);
  if (!isLog && first.size > LARGEST.other * 2 ** 20) throw new Error(`A save can be ${LARGEST.other} MiB at most.`);
  const play = await openWithEdits(table, isLog ? { log: text } : { save: new Uint8Array(await first.arrayBuffer()) });
  if (play) await seatOpened(table, play, first.name);
}

export function receive(table: Table, files: File[]): void {
  attempt(`${files.map((it) => it.name).join(", ")} can't be used. The game is as it was.`, () => take(table, files));
}
