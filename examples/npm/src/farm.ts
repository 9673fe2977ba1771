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

/** Grow zombies, and besiege castles. A tick is 250 ms of real time, and a beat of a battle is 50 ms. */
export class Farm extends Game<FarmTypes> {
  static async open(opening: Opening<farm.Setup> = {}): Promise<Farm> {
    return new Farm(await Game.seat("farm", opening));
  }

  /** All that can be built, bought, made, learnt or reached, now or later, with today's prices. */
  catalogue(): farm.Offer[] {
    return this.ask("catalogue");
  }

  /** Every top left at which a kind of building fits. */
  placements(kind: string, turns = 0): farm.Tile[] {
    return this.ask({ farm: { placements: { kind, turns } } });
  }

  /** The tiles of a kind of building, from its top left. */
  outline(kind: string, turns = 0): farm.Tile[] {
    return this.ask({ farm: { outline: { kind, turns } } });
  }

  /** Each land as rectangles: a top left, and the tile just past the bottom right. */
  lands(): Record<string, [farm.Tile, farm.Tile][]> {
    return this.ask({ farm: "lands" });
  }

  /** The walk that a zombie is on in this hour, or the necromancer's. */
  route(zombie?: string): farm.Waypoint[] {
    return this.ask({ farm: { route: zombie ?? null } });
  }

  /** The battle that is under way. While there is one, give `fight` and not `wait`. */
  battle(): farm.BattleInfo | null {
    return this.ask({ farm: "battle" });
  }

  /** What this farm has published for other players to raid. */
  snapshot(): string | null {
    return this.ask({ farm: "snapshot" });
  }

  /** Raids another farm's snapshot with the squad that is mustered, and gives a receipt for both to `settle`. */
  raid(snapshot: string, seed: string): string {
    return this.ask({ farm: { raid: { snapshot, seed } } });
  }
}
