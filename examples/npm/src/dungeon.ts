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

/** A game in which the player builds a dungeon and defends it. A tick is one game minute. */
export class Dungeon extends Game<DungeonTypes> {
  static async open(opening: Opening<dungeon.Setup> = {}): Promise<Dungeon> {
    return new Dungeon(await Game.seat("dungeon", opening));
  }

  /** Returns the room or hallway with this name, or `null` if there is none. */
  room(name: string): dungeon.RoomInfo | null {
    return this.ask({ dungeon: { room: name } });
  }

  /** Returns the inhabitant with this name, or `null` if there is none. */
  inhabitant(name: string): dungeon.InhabitantInfo | null {
    return this.ask({ dungeon: { inhabitant: name } });
  }

  /** Returns the accounts of the latest ten invasions since the game was opened. The last may be under way. */
  fights(): dungeon.FightAccount[] {
    return this.ask("fights");
  }

  /** Lists everything that can be built, recruited or researched, now or later, with its current price. */
  catalogue(): dungeon.Catalogue {
    return this.ask("catalogue");
  }

  /** Lists every position at which a kind of room fits on a floor, as the room's top-left tile. */
  placements(kind: string, floor: number): dungeon.Tile[] {
    return this.ask({ dungeon: { placements: { kind, floor } } });
  }

  /** Lists the upgrades that a room could take next. */
  upgrades(room: string): dungeon.Offer[] {
    return this.ask({ dungeon: { upgrades: room } });
  }

  /** Lists the features that suit a room and that it does not have yet. */
  features(room: string): dungeon.Offer[] {
    return this.ask({ dungeon: { features: room } });
  }
}
