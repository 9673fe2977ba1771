// Map tools, which turn a click on a tile into a command.

import type { dungeon } from "blunderdark";
import { isSameTile, type Tile, type Tool, translateTiles } from "../shell/Board";
import { titleCase } from "../shell/formatting";
import { floor, session } from "./state";

export type DungeonTool = Tool<dungeon.Command>;

export function roomAt(tile: Tile): dungeon.RoomInfo | undefined {
  return session.report.rooms.find(
    (room) => room.floor === floor.value && room.tiles.some((it) => isSameTile(it, tile)),
  );
}

export function buildTool(offer: dungeon.Offer): DungeonTool {
  return {
    id: offer.id,
    prompt: `Choose where the ${offer.title} goes.`,
    actionAt: (at) => ({
      command: { build: { kind: offer.id, floor: floor.value, at } },
      tiles: translateTiles(offer.tiles, at),
    }),
  };
}

export function roomTool(
  id: string,
  prompt: string,
  command: (room: string, at: Tile) => dungeon.Command,
): DungeonTool {
  const actionAt: DungeonTool["actionAt"] = (tile) => {
    const room = roomAt(tile);
    return room ? { command: command(room.name, tile), tiles: room.tiles } : {};
  };
  return { id, prompt, actionAt };
}

export function connectTool(id: string, command: (from: string, to: string) => dungeon.Command): DungeonTool {
  const actionAt: DungeonTool["actionAt"] = (tile) => {
    const from = roomAt(tile);
    const prompt = `${titleCase(id)} from ${titleCase(from?.name ?? "")}: choose the other end.`;
    return from ? { tiles: from.tiles, next: roomTool(id, prompt, (to) => command(from.name, to)) } : {};
  };
  return { id, prompt: `${titleCase(id)}: choose the room or hallway at one end.`, actionAt };
}

export function trapTool(trap: string, buy: boolean): DungeonTool {
  const id = `${trap}${buy ? " bought" : ""}`;
  const inRoom = roomTool(id, `Choose a tile for the ${titleCase(trap)}.`, (room, at) => ({
    place: { trap, room, at, buy },
  }));
  return { ...inRoom, actionAt: (tile) => ({ command: inRoom.actionAt(tile).command }) };
}
