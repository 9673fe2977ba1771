// Files that the player drops on the page or picks: game data, logs and saves.

import { compile, type Edit } from "blunderdark";
import { dialog, toast } from "./notices";
import type { Table } from "./table";
import { messageOf } from "./words";

const LARGEST = 32 * 2 ** 20;

/** The running game goes on with these edits, or if they are wrong, as it was. */
export async function applyEdits(table: Table, edits: Edit[]): Promise<void> {
  const data = edits.length ? await compile({ ruleset: table.manner.ruleset, edits }) : undefined;
  table.seek(null);
  table.game.useData(data ?? null);
  [table.data, table.edits.value] = [data, edits];
  table.changed();
  toast(edits.length ? "The edited data is in play." : "The built-in data is in play.");
}

async function take(table: Table, files: File[]): Promise<void> {
  const [first] = files;
  if (files.some((file) => file.size > LARGEST)) throw new Error("A file can be 32 MB at most.");
  if (!first) return;
  if (files.every((file) => /\.ya?ml$/i.test(file.name))) {
    const edits = await Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
    const earlier = table.edits.value.filter((old) => edits.every((it) => it.name !== old.name));
    return applyEdits(table, [...earlier, ...edits]);
  }
  if (files.length > 1) throw new Error("Give YAML files, one log or one save.");
  const isLog = /\.jsonl$/i.test(first.name);
  const start = isLog ? { log: await first.text() } : { save: new Uint8Array(await first.arrayBuffer()) };
  table.seat(await table.manner.open({ data: table.data, ...start }));
  table.speed.value = 0;
  toast(`${first.name} is open.`);
}

/** Shows why, if the work fails. */
export function attempt(heading: string, work: Promise<void>): void {
  work.catch((error: unknown) => (dialog.value = { heading, body: <pre>{messageOf(error)}</pre> }));
}

export function receive(table: Table, list: FileList | null | undefined): void {
  const files = Array.from(list ?? []);
  attempt(`${files.map((it) => it.name).join(", ")} can't be used. The game is as it was.`, take(table, files));
}
