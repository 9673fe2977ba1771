// The state of the dungeon page: the game being played, and what the player has selected.

import { computed, signal } from "@preact/signals";
import { Dungeon, type dungeon, type DungeonTypes } from "blunderdark";
import type { JSX } from "preact";
import { CommandButton as UntypedCommandButton, type CommandButtonProps } from "../shell/buttons";
import { startSession } from "../shell/startup";

export const session = await startSession<DungeonTypes, Dungeon>({
  ruleset: "dungeon",
  open: (opening) => Dungeon.open({ ...opening, prepareSeeking: false }),
  paces: {
    standard: "the built-in default. Resources are scarce, and a dungeon that is not defended is lost.",
    brisk: "a sandbox, in which rooms produce 125 times as fast.",
  },
  pacing: (game, { invasion }, speed) => ({
    ...(invasion?.stage === "under-way"
      ? { msPerStep: 900 / Math.sqrt(speed), maxSteps: 1 }
      : { msPerStep: 100 / speed }),
    run: (ticks, bot) => game.advance({ ticks, bot, stopAt: ["invasion-began"] }),
  }),
  // Five real minutes away count as one game hour, so that a night away is four days, not a season of invasions.
  catchUpCommand: (ms) => ({ wait: `${Math.floor(ms / 5000)}m` }),
  interruptingEvents: ["invasion-began"],
  notableEvents: ["invasion-sighted", "invasion-ended", "milestone-reached", "event-began", "season-began", "departed"],
  hiddenEvents: ["phase-began", "triggered", "gained", "lost", "round-began"],
});

export const CommandButton: (props: CommandButtonProps<dungeon.Command>) => JSX.Element = UntypedCommandButton;

export const tab = signal("Build");
export const floor = signal(1);
export const selectedRoom = signal("altar");
export const selectedInhabitant = signal<string | null>(null);
export const catalogue = computed(() => session.game.catalogue());

export function findRoom(name: string | null | undefined): dungeon.RoomInfo | undefined {
  return session.report.rooms.find((room) => room.name === name);
}

export function showRoom(name: string): void {
  [selectedRoom.value, floor.value, tab.value] = [name, findRoom(name)?.floor ?? 1, "Room"];
}

export function showInhabitant(name: string): void {
  [selectedInhabitant.value, tab.value] = [name, "Folk"];
}
