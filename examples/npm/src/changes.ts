import type { KeyedChange } from "./types/common.js";

type Container = Record<string | number, unknown>;

function positionIn(list: unknown[], step: string | number): number {
  if (typeof step === "number") return step;
  return (list as Container[]).findIndex((it) => (typeof it.name === "string" ? it.name : it.id) === step);
}

/**
 * Returns the report that follows from a step with `changes: "keyed"`. The old report is left as it is, and the new one
 * shares every part that did not change, so `===` tells which rooms or zombies need to be drawn again.
 *
 * It throws if a change refers to something that the report lacks, as it may when a step's changes were skipped.
 */
export function applyChanges<Report extends object>(report: Report, changes: readonly KeyedChange[]): Report {
  const copies = new Set<unknown>();
  const top: Container = { report };
  for (const { op, path, value, index } of changes) {
    const misfit = (): Error => new Error(`the change to ${path.join(".")} is not for this report`);
    let [parent, key]: [Container, string | number] = [top, "report"];
    for (const step of path) {
      const child = parent[key];
      if (typeof child !== "object" || child === null) throw misfit();
      if (!copies.has(child)) copies.add((parent[key] = Array.isArray(child) ? child.slice() : { ...child }));
      parent = parent[key] as Container;
      key = Array.isArray(parent) ? positionIn(parent, step) : step;
    }
    if (Object.hasOwn(parent, key) === (op === "add")) throw misfit();
    if (Array.isArray(parent) && op === "add") parent.splice(index ?? parent.length, 0, value);
    else if (Array.isArray(parent) && op === "remove") parent.splice(key as number, 1);
    else if (op === "remove") Reflect.deleteProperty(parent, key);
    else parent[key] = value;
  }
  return top.report as Report;
}
