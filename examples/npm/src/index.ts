export { applyChanges } from "./changes.js";
export { Dungeon, type DungeonTypes } from "./dungeon.js";
export { Farm, type FarmTypes } from "./farm.js";
export {
  compile,
  compileWithDetails,
  type ForkOptions,
  type Game,
  type LegalFilter,
  type Opening,
  type Ruleset,
  type StepOptions,
  type Types,
  type WithChanges,
} from "./game.js";
export { BlunderdarkError } from "./mailbox.js";
export { type ModuleName, type ModuleSource, setModuleSource } from "./modules.js";
export type {
  Advance,
  Breakdown,
  Compilation,
  Diagnostic,
  Edit,
  KeyedChange,
  Message,
  MessageValue,
  Meta,
  Note,
  Placement,
  Term,
  Verification,
  Writing,
} from "./types/common.js";
export type * as dungeon from "./types/dungeon.js";
export type * as farm from "./types/farm.js";
