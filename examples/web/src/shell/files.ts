// Files that the player drops on the page or picks: game data, logs, saves and whole games.

import { compileWithDetails, type Edit, type Placement } from "blunderdark";
import { isKept } from "../keeping/format";
import { backUp, openKept, openWithEdits, seatOpened, tellChanges } from "../keeping/opening";
import { attempt, toast } from "./notices";
import type { Table } from "./table";

/** In MiB. A browser holds no text much longer than the first, so the page can open all that it can export. */
const LARGEST = { json: 500, other: 64 };

/** These go without saying when the player has just changed the data. */
const EXPECTED = ["other-data", "log-converted"];

function describe({ name, path, role, supersedes }: Placement): string {
  const what = { replacement: `replaces ${path}`, addition: `is added as ${path}` }[role] ?? "is in play as a patch";
  return `${name} ${what}${supersedes ? ", and your earlier edit of it is no longer in play" : ""}.`;
}

/** The running game goes on with these edits, or if they are wrong, as it was. */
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
