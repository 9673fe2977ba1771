// A game in play: its clock, its journal, and who is told when it changes.

import { batch, computed, signal } from "@preact/signals";
import type { Edit, Game, Opening, Ruleset, Types } from "blunderdark";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { dialog, toast } from "./notices";
import { sentence } from "./words";

/** How real time becomes game time just now. */
export interface Pace<T extends Types> {
  /** Real milliseconds for each step. */
  ms: number;
  /** It is there to be watched, so no more steps than this are taken at once. */
  most?: number;
  run(steps: number, bot: string | null): T["Stepped"];
}

/** What the shell needs to know of a game. */
export interface Manner<T extends Types, G extends Game<T>> {
  ruleset: Ruleset;
  open(opening: Opening): Promise<G>;
  pace(game: G, report: T["Report"], speed: number): Pace<T>;
  /** The command that catches up on so many real milliseconds away. */
  away(ms: number): T["Command"];
  /** The events at which a skip stops. */
  alarms: string[];
  /** The events that are announced, and that a summary of time away lists. */
  news: string[];
  /** The events that the journal leaves out. */
  chatter: string[];
}

export interface Entry<T extends Types> {
  id: number;
  /** By the page's clock. */
  seen: number;
  event: T["Stepped"]["events"][number];
}

export const SPEEDS = [1, 4, 16, 64];

export class Table<T extends Types = Types, G extends Game<T> = Game<T>> {
  /** 0 is paused. */
  readonly speed = signal(0);
  readonly bot = signal<string | null>(null);
  readonly edits = signal<Edit[]>([]);
  /** The tick of the present, while the player looks at the past. */
  readonly present = signal<number | null>(null);
  readonly journal = signal<Entry<T>[]>([]);
  /** The events of the last second or so, to animate. */
  readonly recent = signal<Entry<T>[]>([]);
  /** What the edits compile to. */
  data: string | undefined;

  #game: G;
  readonly #changes = signal(0);
  readonly #report = computed(() => this.game.report());
  #owed = 0;
  #entries = 0;

  constructor(
    readonly manner: Manner<T, G>,
    game: G,
  ) {
    this.#game = game;
  }

  /** A component that reads this is drawn again when the game changes. */
  get game(): G {
    this.#changes.valueOf();
    return this.#game;
  }

  get report(): T["Report"] {
    return this.#report.value;
  }

  changed(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }

  /** Puts another game in the place of this one. */
  seat(game: G): void {
    this.#game.close();
    this.#game = game;
    batch(() => {
      this.journal.value = this.recent.value = [];
      this.present.value = this.bot.value = null;
      this.changed();
    });
  }

  /** Whether it was accepted. */
  give(command: T["Command"]): boolean {
    const refusal = this.present.value === null ? this.#game.check(command)?.text : "go back to the present first";
    if (refusal) toast(sentence(refusal));
    else this.note(this.#game.step([command]));
    return !refusal;
  }

  skip(ticks: number): void {
    this.seek(null);
    this.note(this.#game.advance({ ticks, stopAt: this.manner.alarms, bot: this.bot.value }));
  }

  seek(tick: number | null): void {
    const present = this.present.value ?? this.#game.tick();
    this.#game.seek(tick);
    batch(() => {
      this.present.value = tick === null ? null : present;
      this.changed();
    });
  }

  /** Lets so many real milliseconds pass. */
  elapse(ms: number): void {
    if (!this.speed.value || dialog.value || this.present.value !== null) return;
    const pace = this.manner.pace(this.#game, this.report, this.speed.value);
    const steps = Math.floor((this.#owed += ms) / pace.ms);
    this.#owed %= pace.ms;
    if (steps > 0) this.note(pace.run(Math.min(steps, pace.most ?? steps), this.bot.value));
  }

  note({ events }: T["Stepped"]): void {
    const seen = performance.now();
    const entries = events.slice(-300).map((event) => ({ id: ++this.#entries, seen, event }));
    const told = entries.filter(({ event }) => !this.manner.chatter.includes(event.event));
    batch(() => {
      if (told.length) this.journal.value = [...this.journal.value, ...told].slice(-150);
      this.recent.value = [...this.recent.value.filter((it) => seen - it.seen < 1200), ...entries].slice(-60);
      for (const { event } of told) if (this.manner.news.includes(event.event)) toast(sentence(event.text));
      this.changed();
    });
  }
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("there is no game here");
  return table;
}
