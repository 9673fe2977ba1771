// Hints: the first steps for a new player, and reminders of what an experienced player may have missed.

import type { dungeon } from "blunderdark";
import { capitalise, formatDate, titleCase } from "../shell/formatting";

function firstSteps({ rooms, altarLevel, researched, date }: dungeon.Report): string | undefined {
  const has = (kind: string): boolean => rooms.some((room) => room.kind === kind);
  const idle = rooms.find(
    (it) => it.working && !it.hallway && it.kind !== "altar" && it.capacity && !it.inhabitants.length,
  );
  const steps: [unknown, string][] = [
    [!has("crystal-mine"), "Build a Crystal Mine against the Altar. Crystals pay for nearly everything."],
    [
      !rooms.some((it) => it.kind === "crystal-mine" && it.built),
      "Let time run, with 1× or +1 hour, until the Mine is built.",
    ],
    [idle, `${titleCase(idle?.name ?? "")} makes nothing without staff. Click it, and add a worker.`],
    [!has("mushroom-grove"), "Your folk eat every hour. Build a Mushroom Grove."],
    [!has("shadow-library"), "A Shadow Library makes Research, which opens most other rooms."],
    [altarLevel < 2, "Click the Altar and upgrade it, to open the second tier of rooms."],
    [
      !researched.includes("trap-engineering"),
      "Heroes come after the first month. Research Trap Engineering, or recruit fighters.",
    ],
    [!has("trap-workshop"), "Build a Trap Workshop, and set its traps on the way from the flag to the Altar."],
  ];
  return date.day > 40 ? undefined : steps.find(([isDue]) => isDue)?.[1];
}

export function hint(report: dungeon.Report): string | undefined {
  const { defeat, invasion, warnings } = report;
  if (defeat) return `The dungeon is lost: ${titleCase(defeat)}. Start a new game or go back in time in the Game tab.`;
  if (invasion?.stage === "coming")
    return `${titleCase(invasion.kind)}: ${invasion.party.length} invaders are due on ${formatDate(invasion.due)}.`;
  if (invasion) return `${titleCase(invasion.kind)}: the invaders are here. Rally your folk in the Defence tab.`;
  const warning = warnings.find((it) => it.code !== "altar-links");
  if (warning?.code === "unconnected")
    return `${titleCase(warning.room)} has no way to the Altar. Click it, and add a door or a hallway.`;
  return firstSteps(report) ?? (warnings[0] && `${capitalise((warning ?? warnings[0]).text)}.`);
}
