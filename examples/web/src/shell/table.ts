// A game in play: its clock, its journal, and who is told when it changes.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Edit, Game, Opening, Ruleset, Types } from "blunderdark";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Kept, VERSION } from "../keeping/format";
import type { Keeper, Snapshot } from "../keeping/keeper";
import { summarise } from "./absence";
import { dialogs, toast } from "./notices";
import { clock, sentence } from "./words";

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

/** A game with what goes along with it. */
export interface Play<G = Game<Types>> extends Partial<Pick<Kept, "bot" | "journal">> {
  game: G;
  edits: Edit[];
  /** What the edits compile to. */
  data?: string | undefined;
}

export const SPEEDS = [1, 4, 16, 64];

/** The length of the journal. */
const LINES = 150;
/** A gap in the page's clock of this many milliseconds is time away, whatever has caused it. */
const AWAY = 5000;
/** Time away of this many milliseconds gets a summary. */
const LONG_AWAY = 60_000;
/** The most milliseconds at 1× that are played at once, so that a machine too slow for a speed still answers. */
const MOST_AT_ONCE = 96_000;

export class Table<T extends Types = Types, G extends Game<T> = Game<T>> {
  readonly #speed = signal(0);
  readonly #bot = signal<string | null>(null);
  /** 0 is paused. */
  readonly speed: ReadonlySignal<number> = this.#speed;
  readonly bot: ReadonlySignal<string | null> = this.#bot;
  readonly edits = signal<Edit[]>([]);
  /** The tick of the present, while the player looks at the past. */
  readonly present = signal<number | null>(null);
  /** The events since the game was opened. */
  readonly journal = signal<Entry<T>[]>([]);
  /** The journal as it is shown, with the lines that were kept from before. */
  readonly lines = computed(() => [...this.#earlier.value, ...this.journal.value].slice(-LINES));
  /** The events of the last second or so, to animate. */
  readonly recent = signal<Entry<T>[]>([]);
  /** Counts the changes that must be kept at once: all but the running of the clock. */
  readonly actions = signal(0);
  /** What the edits compile to. */
  data: string | undefined;

  #game: G;
  readonly #earlier = signal<{ id: number; event: Kept["journal"][number] }[]>([]);
  readonly #changes = signal(0);
  readonly #report = computed(() => this.game.report());
  /** The real time that the game has caught up to. */
  #at = Date.now();
  #owed = 0;
  #entries = 0;
  /** The game as it is, while the player looks at the past. */
  #presentState: { save: string; date: string; hash: string } | undefined;

  constructor(
    readonly manner: Manner<T, G>,
    readonly keeper: Keeper,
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

  #changed(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }

  #acted(): void {
    this.actions.value = this.actions.peek() + 1;
  }

  #state(): { save: string; date: string; hash: string } {
    return this.#presentState ?? { save: this.#game.save(), date: clock(this.report.date), hash: this.#game.hash() };
  }

  /** The game as it is now, even while the player looks at the past. */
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

  /** Puts another game in the place of this one. It is paused, unless it comes with a clock. */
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

  /** Goes on with other data, or throws and is as it was. */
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

  /** Whether it was accepted. */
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
   * Lets the real time pass that has not yet been counted. Everything that the player does calls this first.
   *
   * A hidden page counts nothing until it is shown again. So a hidden tab, a sleeping machine and a closed tab all
   * come here as one gap, however often the browser has woken the page meanwhile.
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

  /** Lets so many real milliseconds pass as time away. */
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
