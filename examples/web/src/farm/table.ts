// The state of the farm page: the game being played, and what the player has selected.

import { computed, signal } from "@preact/signals";
import { Farm, type farm, type FarmTypes } from "blunderdark";
import type { JSX } from "preact";
import type { Tile } from "../shell/Board";
import { Do as AnyDo, type DoProps } from "../shell/Do";
import { sitDown } from "../shell/sitting";
import { title } from "../shell/words";

export const table = await sitDown<FarmTypes, Farm>({
  ruleset: "farm",
  open: (opening) => Farm.open(opening),
  pace: (game, { battle }, speed) =>
    battle
      ? { ms: 50 / Math.sqrt(speed), run: (fight) => game.step([{ fight }]) }
      : { ms: 250 / speed, run: (ticks, bot) => game.advance({ ticks, bot, stopAt: ["battle-began"] }) },
  away: (ms) => ({ offline: `${Math.floor(ms / 250)} ticks` }),
  alarms: ["battle-began", "raid-ended"],
  news: [
    "level-reached",
    "milestone-reached",
    "event-began",
    "season-began",
    "rose",
    "raid-ended",
    "battle-ended",
    "went-hungry",
  ],
  chatter: [
    "phase-began",
    "walking",
    "struck",
    "missed",
    "entered",
    "changed-lane",
    "thrown",
    "ailed",
    "recovered",
    "mended",
    "power-used",
    "mood-changed",
    "ate",
  ],
});

export const Do: (props: DoProps<farm.Command>) => JSX.Element = AnyDo;

export const tab = signal("Build");
/** The selection on the map, which is a building's name or a tile of ground. */
export const here = signal<string | Tile | null>(null);
export const chosenZombie = signal<string | null>(null);
export const chosenTarget = signal<string | null>(null);

const catalogue = computed(() => table.game.catalogue());
/** The commands of the game's own menu, which belong to no particular building or zombie. */
export const options = computed(() => table.game.options());

export function offers(sort: string): farm.Offer[] {
  return catalogue.value.filter((it) => it.sort === sort);
}

export function called(zombie: farm.ZombieInfo): string {
  return zombie.nickname ?? title(zombie.name);
}

/** Lists the zombies that have a position on the farm's map. */
export function present(): farm.ZombieInfo[] {
  return table.report.zombies.filter((it) => it.at);
}
