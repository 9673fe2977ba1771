// The state of the farm page: the game being played, and what the player has selected.

import { computed, signal } from "@preact/signals";
import { Farm, type farm, type FarmTypes } from "blunderdark";
import type { JSX } from "preact";
import type { Tile } from "../shell/Board";
import { CommandButton as UntypedCommandButton, type CommandButtonProps } from "../shell/buttons";
import { titleCase } from "../shell/formatting";
import { startSession } from "../shell/startup";

export const session = await startSession<FarmTypes, Farm>({
  ruleset: "farm",
  open: (opening) => Farm.open({ ...opening, prepareSeeking: false }),
  pacing: (game, { battle, raid }, speed) =>
    (battle ?? raid)
      ? { msPerStep: 50 / Math.sqrt(speed), run: (fight) => game.step([{ fight }]) }
      : { msPerStep: 250 / speed, run: (ticks, bot) => game.advance({ ticks, bot, stopAt: ["battle-began"] }) },
  catchUpCommand: (ms) => ({ offline: `${Math.floor(ms / 250)} ticks` }),
  interruptingEvents: ["battle-began", "raid-ended"],
  notableEvents: [
    "level-reached",
    "milestone-reached",
    "event-began",
    "season-began",
    "rose",
    "raid-ended",
    "battle-ended",
    "went-hungry",
    "prize-won",
  ],
  hiddenEvents: [
    "phase-began",
    "walking",
    "struck",
    "missed",
    "entered",
    "appeared",
    "stepped",
    "turned-back",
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

export const CommandButton: (props: CommandButtonProps<farm.Command>) => JSX.Element = UntypedCommandButton;

export const tab = signal("Build");
/** The selection on the map, which is a building's name or a tile of ground. */
export const mapSelection = signal<string | Tile | null>(null);
export const selectedZombie = signal<string | null>(null);
export const selectedTarget = signal<string | null>(null);

const catalogue = computed(() => session.game.catalogue());
/** The commands of the game's own menu, which belong to no particular building or zombie. */
export const options = computed(() => session.game.options());

export function offers(kind: string): farm.Offer[] {
  return catalogue.value.filter((it) => it.sort === kind);
}

export function displayName(zombie: farm.ZombieInfo): string {
  return zombie.nickname ?? titleCase(zombie.name);
}

/** Lists the zombies that have a position on the farm's map. */
export function zombiesOnMap(): farm.ZombieInfo[] {
  return session.report.zombies.filter((it) => it.at);
}
