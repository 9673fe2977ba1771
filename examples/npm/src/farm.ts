import { Game, type Opening } from "./game.js";
import type * as farm from "./types/farm.js";

export interface FarmTypes {
  Setup: farm.Setup;
  Command: farm.Command;
  Report: farm.Report;
  Refusal: farm.ToldRefusal;
  Stepped: farm.Stepped;
  Forecast: farm.Forecast;
  RuleInfo: farm.RuleInfo;
}

/**
 * A game in which the player grows zombies and besieges castles. A tick is 250 ms of real time, and a beat (one step of
 * a battle) is 50 ms.
 */
export class Farm extends Game<FarmTypes> {
  static async open(opening: Opening<farm.Setup> = {}): Promise<Farm> {
    return new Farm(await Game.seat("farm", opening));
  }

  /** Returns the zombie with this name, or `null` if there is none. */
  zombie(name: string): farm.ZombieInfo | null {
    return this.ask({ farm: { zombie: name } });
  }

  /** Returns the building with this name, or `null` if there is none. */
  building(name: string): farm.BuildingInfo | null {
    return this.ask({ farm: { building: name } });
  }

  /** Returns the accounts of the latest ten battles and raids since the game was opened. The last may be under way. */
  fights(): farm.FightAccount[] {
    return this.ask("fights");
  }

  /** Lists everything that can be built, bought, made, learnt or reached, now or later, with its current price. */
  catalogue(): farm.Offer[] {
    return this.ask("catalogue");
  }

  /** Lists every top-left tile at which a kind of building fits, when it is rotated by `turns` quarter turns. */
  placements(kind: string, turns = 0): farm.Tile[] {
    return this.ask({ farm: { placements: { kind, turns } } });
  }

  /** Lists the tiles that a kind of building covers, relative to its top-left corner. */
  outline(kind: string, turns = 0): farm.Tile[] {
    return this.ask({ farm: { outline: { kind, turns } } });
  }

  /** Returns the rectangles that make up each land. Each is a top-left tile and an exclusive bottom-right tile. */
  lands(): Record<string, [farm.Tile, farm.Tile][]> {
    return this.ask({ farm: "lands" });
  }

  /** Returns the path that a zombie walks in this hour, or the necromancer's path if no zombie is named. */
  route(zombie?: string): farm.Waypoint[] {
    return this.ask({ farm: { route: zombie ?? null } });
  }

  /** Returns the battle in progress, if any. During a battle, use the `fight` command instead of `wait`. */
  battle(): farm.BattleInfo | null {
    return this.ask({ farm: "battle" });
  }

  /** Returns the raid that the `watch` command has left under way, if any. The `fight` command plays it. */
  raidUnderWay(): farm.RaidInfo | null {
    return this.ask({ farm: "raidUnderWay" });
  }

  /** Plays the last raid on the farm again, and returns the events of its fighting, without their dates and text. */
  lastRaid(): farm.Notice1[] | null {
    return this.ask({ farm: "lastRaid" });
  }

  /** Returns the snapshot that this farm has published for other players to raid, if any. */
  snapshot(): string | null {
    return this.ask({ farm: "snapshot" });
  }

  /** Raids another farm's snapshot with the mustered squad. Both farms pass the returned receipt to `settle`. */
  raid(snapshot: string, seed: string): string {
    return this.ask({ farm: { raid: { snapshot, seed } } });
  }
}
