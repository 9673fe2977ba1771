// Runs a game in real time, records its journal, and notifies the interface of changes through signals.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Edit, Game, Opening, Ruleset, Types } from "blunderdark";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Kept, VERSION } from "../keeping/format";
import type { Keeper, Snapshot } from "../keeping/keeper";
import { summarise } from "./absence";
import { dialogs, toast } from "./notices";
import { clock, sentence } from "./words";

/** The current rate at which real time becomes game time, and the function that advances the game. */
export interface Pace<T extends Types> {
  /** The real milliseconds that one step takes. */
  ms: number;
  /** The most steps to take at once, for something that the player should be able to watch. */
  most?: number;
  run(steps: number, bot: string | null): T["Stepped"];
}

/** The settings and functions through which the shared shell runs one ruleset. */
export interface Manner<T extends Types, G extends Game<T>> {
  ruleset: Ruleset;
  open(opening: Opening): Promise<G>;
  pace(game: G, report: T["Report"], speed: number): Pace<T>;
  /** Returns the command that catches up on an absence of `ms` real milliseconds. */
  away(ms: number): T["Command"];
  /** The kinds of event that stop a skip. */
  alarms: string[];
  /** The kinds of event that are shown as toasts, and listed in the summary of an absence. */
  news: string[];
  /** The kinds of event that the journal leaves out. */
  chatter: string[];
}

/** One event in the journal. */
export interface Entry<T extends Types> {
  id: number;
  /** The value of `performance.now()` when the event was received. */
  seen: number;
  event: T["Stepped"]["events"][number];
}

/** A game together with its edited data, its bot and its journal. */
export interface Play<G = Game<Types>> extends Partial<Pick<Kept, "bot" | "journal">> {
  game: G;
  edits: Edit[];
  /** The game data compiled from `edits`. */
  data?: string | undefined;
}

export const SPEEDS = [1, 4, 16, 64];

/** The most lines that the journal holds. */
const LINES = 150;
/** A gap of at least this many milliseconds between updates counts as an absence, whatever caused it. */
const AWAY = 5000;
/** An absence of at least this many milliseconds gets a summary. */
const LONG_AWAY = 60_000;
/** The most game time that one update plays, in milliseconds at 1× speed, so that a slow machine stays responsive. */
const MOST_AT_ONCE = 96_000;

/** The game being played, with its clock, bot and journal. Components read its signals and call its methods. */
export class Table<T extends Types = Types, G extends Game<T> = Game<T>> {
  readonly #speed = signal(0);
  readonly #bot = signal<string | null>(null);
  /** The multiplier of the game's speed, or 0 if it is paused. */
  readonly speed: ReadonlySignal<number> = this.#speed;
  readonly bot: ReadonlySignal<string | null> = this.#bot;
  readonly edits = signal<Edit[]>([]);
  /** The game's latest tick while the player is viewing the past, and otherwise `null`. */
  readonly present = signal<number | null>(null);
  /** The events since the game was opened. */
  readonly journal = signal<Entry<T>[]>([]);
  /** The journal as it is shown, including the lines restored from a stored game. */
  readonly lines = computed(() => [...this.#earlier.value, ...this.journal.value].slice(-LINES));
  /** The events of the last second or so, to animate. */
  readonly recent = signal<Entry<T>[]>([]);
  /** Counts the changes that must be stored at once, which is every change except the normal running of the clock. */
  readonly actions = signal(0);
  /** The game data compiled from `edits`. */
  data: string | undefined;

  #game: G;
  readonly #earlier = signal<{ id: number; event: Kept["journal"][number] }[]>([]);
  readonly #changes = signal(0);
  readonly #report = computed(() => this.game.report());
  /** The real time that the game has caught up to. */
  #at = Date.now();
  /** The real milliseconds that have elapsed but do not yet make a whole step. */
  #owed = 0;
  #entries = 0;
  /** The game's latest state, cached while the player is viewing the past. */
  #presentState: { save: string; date: string; hash: string } | undefined;

  constructor(
    readonly manner: Manner<T, G>,
    readonly keeper: Keeper,
    game: G,
  ) {
    this.#game = game;
  }

  /** The game. Reading it subscribes a component, which is then rendered again whenever the game changes. */
  get game(): G {
    this.#changes.valueOf();
    return this.#game;
  }

  get report(): T["Report"] {
    return this.#report.value;
  }

  #changed(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }

  #acted(): void {
    this.actions.value = this.actions.peek() + 1;
  }

  #state(): { save: string; date: string; hash: string } {
    return this.#presentState ?? { save: this.#game.save(), date: clock(this.report.date), hash: this.#game.hash() };
  }

  /** Serialises the game's latest state, even while the player is viewing the past. */
  snapshot(): Snapshot {
    const { save, date, hash } = this.#state();
    const kept: Kept = {
      version: VERSION,
      save,
      log: this.#game.log(),
      edits: this.edits.value,
      speed: this.speed.value,
      at: this.#at,
      bot: this.bot.value,
      journal: this.lines.value.map(({ event: { event, text, date } }) => ({ event, text, date })),
    };
    return { text: JSON.stringify(kept), date, hash };
  }

  /** Closes the current game and switches to another. The new game is paused, unless a speed and a time are given. */
  seat({ game, data, edits, bot = null, journal = [] }: Play<G>, { speed, at } = { speed: 0, at: Date.now() }): void {
    this.#game.close();
    [this.#game, this.data, this.#at, this.#owed, this.#presentState] = [game, data, at, 0, undefined];
    batch(() => {
      [this.edits.value, this.#speed.value, this.present.value] = [edits, speed, null];
      this.journal.value = this.recent.value = [];
      this.#earlier.value = journal.map((event) => ({ id: ++this.#entries, event }));
      this.#changed();
      this.#seatBot(bot);
    });
  }

  /** Switches the game to other data. If that fails, it throws and the game keeps its old data. */
  useData(data: string | undefined, edits: Edit[]): void {
    this.seek(null);
    this.#game.useData(data ?? null);
    batch(() => {
      [this.data, this.edits.value] = [data, edits];
      this.#changed();
      this.#seatBot(this.bot.value);
    });
  }

  #seatBot(bot: string | null): void {
    const isKnown = bot === null || this.#game.bots().includes(bot);
    if (!isKnown) toast(`The game data has no bot called ${bot}, so you are playing.`);
    this.#bot.value = isKnown ? bot : null;
    this.#acted();
  }

  setBot(bot: string | null): void {
    this.settle();
    this.#seatBot(bot);
  }

  setSpeed(speed: number): void {
    this.settle();
    this.#speed.value = speed;
    this.#acted();
  }

  /** Starts the clock if it is paused. */
  unpause(): void {
    if (!this.speed.value) this.setSpeed(1);
  }

  /** Runs a command, and returns whether it was accepted. A refusal is shown as a toast. */
  give(command: T["Command"]): boolean {
    const isInThePast = this.present.value !== null;
    this.settle();
    const refusal = isInThePast ? "go back to the present first" : this.#game.check(command)?.text;
    if (refusal) {
      toast(sentence(refusal));
      return false;
    }
    this.#note(this.#game.step([command]));
    this.#acted();
    return true;
  }

  skip(ticks: number): void {
    this.seek(null);
    this.#note(this.#game.advance({ ticks, stopAt: this.manner.alarms, bot: this.bot.value }));
    this.#acted();
  }

  seek(tick: number | null): void {
    this.settle();
    this.#show(tick);
  }

  #show(tick: number | null): void {
    const present = this.present.value ?? this.#game.tick();
    const state = tick === null ? undefined : this.#state();
    this.#game.seek(tick);
    this.#presentState = state;
    batch(() => {
      this.present.value = tick === null ? null : present;
      this.#changed();
    });
  }

  /**
   * Advances the game by the real time that has elapsed since the last call. Every player action calls this first.
   *
   * Nothing is counted while the page is hidden. A hidden tab, a sleeping machine and a closed tab therefore all appear
   * as a single gap, however often the browser has woken the page meanwhile.
   */
  settle(): void {
    if (document.hidden || this.keeper.isTakenOver.value) return;
    const now = Date.now();
    const [ms, speed] = [now - this.#at, this.speed.value];
    this.#at = now;
    if (!speed || ms <= 0) return;
    if (ms >= AWAY) this.leave(ms);
    else if (!dialogs.value.length && this.present.value === null) this.#play(Math.min(ms, MOST_AT_ONCE / speed));
  }

  /** Catches up on an absence of `ms` real milliseconds, and shows a summary if it was long. */
  leave(ms: number): void {
    this.#show(null);
    const [before, { news, chatter }] = [this.report, this.manner];
    const { events, counts } = this.#game.step([this.manner.away(ms)], { only: [...news, "refused"] });
    this.#note({ events }, ms < LONG_AWAY);
    this.#acted();
    const tally = Object.fromEntries(Object.entries(counts).filter(([kind]) => !chatter.includes(kind)));
    if (ms >= LONG_AWAY) summarise({ before, after: this.report, news: events, counts: tally });
  }

  #play(ms: number): void {
    const pace = this.manner.pace(this.#game, this.report, this.speed.value);
    const steps = Math.floor((this.#owed += ms) / pace.ms);
    this.#owed %= pace.ms;
    if (steps > 0) this.#note(pace.run(Math.min(steps, pace.most ?? steps), this.bot.value));
  }

  #note({ events }: { events: T["Stepped"]["events"] }, announces = true): void {
    const seen = performance.now();
    const entries = events.slice(-300).map((event) => ({ id: ++this.#entries, seen, event }));
    const told = entries.filter(({ event }) => !this.manner.chatter.includes(event.event));
    batch(() => {
      if (told.length) this.journal.value = [...this.journal.value, ...told].slice(-LINES);
      this.recent.value = [...this.recent.value.filter((it) => seen - it.seen < 1200), ...entries].slice(-60);
      for (const { event } of told)
        if (announces && this.manner.news.includes(event.event)) toast(sentence(event.text));
      this.#changed();
    });
  }
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("there is no game here");
  return table;
}
