import { Game, type Opening } from "./game.js";
import type * as dungeon from "./types/dungeon.js";

export interface DungeonTypes {
  Setup: dungeon.Setup;
  Command: dungeon.Command;
  Report: dungeon.Report;
  Refusal: dungeon.ToldRefusal;
  Stepped: dungeon.Stepped;
  Forecast: dungeon.Forecast;
  RuleInfo: dungeon.RuleInfo;
}

/** Build a dungeon, and defend it. A tick is a game minute. */
export class Dungeon extends Game<DungeonTypes> {
  static async open(opening: Opening<dungeon.Setup> = {}): Promise<Dungeon> {
    return new Dungeon(await Game.seat("dungeon", opening));
  }

  /** All that can be built, recruited and researched, now or later, with today's prices. */
  catalogue(): dungeon.Catalogue {
    return this.ask("catalogue");
  }

  /** Every top left at which a kind of room fits. */
  placements(kind: string, floor: number): dungeon.Tile[] {
    return this.ask({ dungeon: { placements: { kind, floor } } });
  }

  /** The upgrades that a room could take next. */
  upgrades(room: string): dungeon.Offer[] {
    return this.ask({ dungeon: { upgrades: room } });
  }

  /** The features that are meant for a room and that it does not have. */
  features(room: string): dungeon.Offer[] {
    return this.ask({ dungeon: { features: room } });
  }
}
