export { Dungeon, type DungeonTypes } from "./dungeon.js";
export { Farm, type FarmTypes } from "./farm.js";
export {
  compile,
  compileWithDetails,
  type Game,
  type Opening,
  type Ruleset,
  type StepOptions,
  type Types,
} from "./game.js";
export { BlunderdarkError } from "./mailbox.js";
export type {
  Advance,
  Breakdown,
  Compilation,
  Diagnostic,
  Edit,
  Note,
  Placement,
  Verification,
  Writing,
} from "./types/common.js";
export type * as dungeon from "./types/dungeon.js";
export type * as farm from "./types/farm.js";
