// Map tools, which turn a click on a tile into a command.

import { signal } from "@preact/signals";
import type { farm } from "blunderdark";
import { shifted, type Tile, type Tool } from "../shell/Board";
import { title } from "../shell/words";
import { table } from "./table";

export type FarmTool = Tool<farm.Command>;

/** The rotation of the building that is being placed, in quarter turns. */
export const turns = signal(0);

function placing(id: string, kind: string, command: (at: Tile) => farm.Command): FarmTool {
  return {
    id,
    prompt: `Choose where the ${title(kind)} goes. R turns it.`,
    aim: (at) => ({ command: command(at), tiles: shifted(table.game.outline(kind, turns.value), at) }),
  };
}

export function building(kind: string): FarmTool {
  return placing(kind, kind, (at) => ({ build: { kind, at, turns: turns.value } }));
}

export function moving({ name, kind }: farm.BuildingInfo): FarmTool {
  return placing(`move ${name}`, kind, (to) => ({ move: { building: name, to, turns: turns.value } }));
}

export function onTiles(id: string, prompt: string, command: (at: Tile) => farm.Command): FarmTool {
  return { id, prompt, repeats: true, aim: (at) => ({ command: command(at) }) };
}
