// The state of the dungeon page: the game being played, and what the player has selected.

import { computed, signal } from "@preact/signals";
import { Dungeon, type dungeon, type DungeonTypes } from "blunderdark";
import type { JSX } from "preact";
import { Do as AnyDo, type DoProps } from "../shell/Do";
import { sitDown } from "../shell/sitting";

export const table = await sitDown<DungeonTypes, Dungeon>({
  ruleset: "dungeon",
  open: (opening) => Dungeon.open(opening),
  pace: (game, { invasion }, speed) => ({
    ...(invasion?.stage === "under-way" ? { ms: 900 / Math.sqrt(speed), most: 1 } : { ms: 100 / speed }),
    run: (ticks, bot) => game.advance({ ticks, bot, stopAt: ["invasion-began"] }),
  }),
  // Five real minutes away count as one game hour, so that a night away is four days, not a season of invasions.
  away: (ms) => ({ wait: `${Math.floor(ms / 5000)}m` }),
  alarms: ["invasion-began"],
  news: ["invasion-sighted", "invasion-ended", "milestone-reached", "event-began", "season-began", "departed"],
  chatter: ["phase-began", "triggered", "gained", "lost", "round-began"],
});

export const Do: (props: DoProps<dungeon.Command>) => JSX.Element = AnyDo;

export const tab = signal("Build");
export const floor = signal(1);
export const chosenRoom = signal("altar");
export const chosenFolk = signal<string | null>(null);
export const catalogue = computed(() => table.game.catalogue());

export function roomCalled(name: string | null | undefined): dungeon.RoomInfo | undefined {
  return table.report.rooms.find((room) => room.name === name);
}

export function showRoom(name: string): void {
  [chosenRoom.value, floor.value, tab.value] = [name, roomCalled(name)?.floor ?? 1, "Room"];
}

export function showFolk(name: string): void {
  [chosenFolk.value, tab.value] = [name, "Folk"];
}
