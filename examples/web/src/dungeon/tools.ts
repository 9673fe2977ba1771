// Map tools, which turn a click on a tile into a command.

import type { dungeon } from "blunderdark";
import { isSame, shifted, type Tile, type Tool } from "../shell/Board";
import { title } from "../shell/words";
import { floor, table } from "./table";

export type DungeonTool = Tool<dungeon.Command>;

export function roomAt(tile: Tile): dungeon.RoomInfo | undefined {
  return table.report.rooms.find((room) => room.floor === floor.value && room.tiles.some((it) => isSame(it, tile)));
}

export function building(offer: dungeon.Offer): DungeonTool {
  return {
    id: offer.id,
    prompt: `Choose where the ${offer.title} goes.`,
    aim: (at) => ({ command: { build: { kind: offer.id, floor: floor.value, at } }, tiles: shifted(offer.tiles, at) }),
  };
}

export function atRoom(id: string, prompt: string, command: (room: string, at: Tile) => dungeon.Command): DungeonTool {
  const aim: DungeonTool["aim"] = (tile) => {
    const room = roomAt(tile);
    return room ? { command: command(room.name, tile), tiles: room.tiles } : {};
  };
  return { id, prompt, aim };
}

export function joining(id: string, command: (from: string, to: string) => dungeon.Command): DungeonTool {
  const aim: DungeonTool["aim"] = (tile) => {
    const from = roomAt(tile);
    const prompt = `${title(id)} from ${title(from?.name ?? "")}: choose the other end.`;
    return from ? { tiles: from.tiles, next: atRoom(id, prompt, (to) => command(from.name, to)) } : {};
  };
  return { id, prompt: `${title(id)}: choose the room or hallway at one end.`, aim };
}

export function setting(trap: string, buy: boolean): DungeonTool {
  const id = `${trap}${buy ? " bought" : ""}`;
  const inRoom = atRoom(id, `Choose a tile for the ${title(trap)}.`, (room, at) => ({
    place: { trap, room, at, buy },
  }));
  return { ...inRoom, aim: (tile) => ({ command: inRoom.aim(tile).command }) };
}
