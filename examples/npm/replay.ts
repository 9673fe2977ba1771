// Starts the game that a log's header describes, sends it the log's commands one by one, and prints its hash.
import { readFileSync } from "node:fs";

import { Dungeon, Farm, type Game, type Ruleset, type Types } from "blunderdark";

function play<T extends Types>(game: Game<T>, lines: string[]): string {
  for (const line of lines) {
    if (!line.startsWith('{"checkpoint"')) game.step([JSON.parse(line) as T["Command"]]);
  }
  return game.hash();
}

const path = process.argv[2];
if (path === undefined) throw new Error("Usage: tsx replay.ts LOG");
const [log = "", ...lines] = readFileSync(path, "utf8").trim().split(/\n\s*/);
const { ruleset } = JSON.parse(log) as { ruleset: Ruleset };
console.log(ruleset === "farm" ? play(await Farm.open({ log }), lines) : play(await Dungeon.open({ log }), lines));
