import type { KeyedChange } from "./types/common.js";

type Container = Record<string | number, unknown>;

/** The key or the position to which a step of a path refers. */
function keyIn(parent: Container, step: string | number): string | number {
  if (typeof step === "number" || !Array.isArray(parent)) return step;
  return (parent as Container[]).findIndex((it) => (typeof it.name === "string" ? it.name : it.id) === step);
}

/**
 * Returns the report that follows from a step with `changes: "keyed"`. The old report is left as it is, and the new one
 * shares every part that did not change, so `===` tells which rooms or zombies need to be drawn again.
 *
 * It throws if a change refers to something that the report lacks, as it may when a step's changes were skipped.
 */
export function applyChanges<Report extends object>(report: Report, changes: readonly KeyedChange[]): Report {
  const top = { ...report } as Container;
  const copies = new Set<unknown>();
  for (const change of changes) {
    const misfit = (): Error => new Error(`the change to ${change.path.join(".")} is not for this report`);
    let parent = top;
    for (const step of change.op === "update" ? change.path : change.path.slice(0, -1)) {
      const key = keyIn(parent, step);
      const child = parent[key];
      if (typeof child !== "object" || child === null) throw misfit();
      if (!copies.has(child)) copies.add((parent[key] = Array.isArray(child) ? child.slice() : { ...child }));
      parent = parent[key] as Container;
    }
    if (change.op === "update") {
      Object.assign(parent, change.value);
      continue;
    }
    const key = keyIn(parent, change.path.at(-1) ?? "");
    if (Object.hasOwn(parent, key) === (change.op === "add")) throw misfit();
    if (change.op === "add") {
      if (Array.isArray(parent)) parent.splice(change.index ?? parent.length, 0, change.value);
      else parent[key] = change.value;
    } else if (Array.isArray(parent)) parent.splice(key as number, 1);
    else Reflect.deleteProperty(parent, key);
  }
  return top as Report;
}
