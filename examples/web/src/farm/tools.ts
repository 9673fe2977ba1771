// Map tools, which turn a click on a tile into a command.

import { signal } from "@preact/signals";
import type { farm } from "blunderdark";
import { type Tile, type Tool, translateTiles } from "../shell/Board";
import { titleCase } from "../shell/formatting";
import { session } from "./state";

export type FarmTool = Tool<farm.Command>;

/** The rotation of the building that is being placed, in quarter turns. */
export const turns = signal(0);

function placementTool(id: string, kind: string, command: (at: Tile) => farm.Command): FarmTool {
  return {
    id,
    prompt: `Choose where the ${titleCase(kind)} goes. R turns it.`,
    actionAt: (at) => ({ command: command(at), tiles: translateTiles(session.game.outline(kind, turns.value), at) }),
  };
}

export function buildTool(kind: string): FarmTool {
  return placementTool(kind, kind, (at) => ({ build: { kind, at, turns: turns.value } }));
}

export function moveTool({ name, kind }: farm.BuildingInfo): FarmTool {
  return placementTool(`move ${name}`, kind, (to) => ({ move: { building: name, to, turns: turns.value } }));
}

export function tileTool(id: string, prompt: string, command: (at: Tile) => farm.Command): FarmTool {
  return { id, prompt, repeats: true, actionAt: (at) => ({ command: command(at) }) };
}
