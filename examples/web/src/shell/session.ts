// Runs a game in real time, records its journal, and notifies the interface of changes through signals.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Edit, Game, Opening, Ruleset, Types } from "blunderdark";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type StoredGame, VERSION } from "../storage/format";
import type { SaveSlots, Snapshot } from "../storage/slots";
import { showAbsenceSummary } from "./absence";
import { capitalise, formatDate } from "./formatting";
import { dialogs, toast } from "./notifications";

/** The current rate at which real time becomes game time, and the function that advances the game. */
export interface Pacing<T extends Types> {
  /** The real milliseconds that one step takes. */
  msPerStep: number;
  /** The most steps to take at once, for something that the player should be able to watch. */
  maxSteps?: number;
  run(steps: number, bot: string | null): T["Stepped"];
}

/** The settings and functions through which the shared shell runs one ruleset. */
export interface GameAdapter<T extends Types, G extends Game<T>> {
  ruleset: Ruleset;
  open(opening: Opening<T["Setup"]>): Promise<G>;
  /** The paces that a new game can be given, each with a description. */
  paces?: Record<string, string>;
  pacing(game: G, report: T["Report"], speed: number): Pacing<T>;
  /** Returns the command that catches up on an absence of `ms` real milliseconds. */
  catchUpCommand(ms: number): T["Command"];
  /** The kinds of event that stop a skip. */
  interruptingEvents: string[];
  /** The kinds of event that are shown as toasts, and listed in the summary of an absence. */
  notableEvents: string[];
  /** The kinds of event that the journal leaves out. */
  hiddenEvents: string[];
}

/** One event in the journal. */
export interface JournalLine<T extends Types> {
  id: number;
  /** The value of `performance.now()` when the event was received. */
  receivedAt: number;
  event: T["Stepped"]["events"][number];
}

/** A game together with its edited data, its bot and its journal. */
export interface LoadedGame<G = Game<Types>> extends Partial<Pick<StoredGame, "bot" | "journal">> {
  game: G;
  edits: Edit[];
  /** The game data compiled from `edits`. */
  data?: string | undefined;
}

export const SPEEDS = [1, 4, 16, 64];

/** The most lines that the journal holds. */
const MAX_JOURNAL_LINES = 150;
/** A gap of at least this many milliseconds between updates counts as an absence, whatever caused it. */
const ABSENCE_MS = 5000;
/** An absence of at least this many milliseconds gets a summary. */
const LONG_ABSENCE_MS = 60_000;
/** The most game time that one update plays, in milliseconds at 1× speed, so that a slow machine stays responsive. */
const MAX_UPDATE_MS = 96_000;

/** The game being played, with its clock, bot and journal. Components read its signals and call its methods. */
export class GameSession<T extends Types = Types, G extends Game<T> = Game<T>> {
  readonly #speed = signal(0);
  readonly #bot = signal<string | null>(null);
  /** The multiplier of the game's speed, or 0 if it is paused. */
  readonly speed: ReadonlySignal<number> = this.#speed;
  readonly bot: ReadonlySignal<string | null> = this.#bot;
  readonly edits = signal<Edit[]>([]);
  /** The game's latest tick while the player is viewing the past, and otherwise `null`. */
  readonly presentTick = signal<number | null>(null);
  /** The events since the game was opened. */
  readonly journal = signal<JournalLine<T>[]>([]);
  /** The journal as it is shown, including the lines restored from a stored game. */
  readonly shownJournal = computed(() =>
    [...this.#restoredJournal.value, ...this.journal.value].slice(-MAX_JOURNAL_LINES),
  );
  /** The events of the last second or so, to animate. */
  readonly recentEvents = signal<JournalLine<T>[]>([]);
  /** Counts the changes that must be stored at once, which is every change except the normal running of the clock. */
  readonly actionCount = signal(0);
  /** The game data compiled from `edits`. */
  data: string | undefined;

  #game: G;
  readonly #restoredJournal = signal<{ id: number; event: StoredGame["journal"][number] }[]>([]);
  readonly #changeCount = signal(0);
  readonly #report = computed(() => this.game.report());
  /** The real time that the game has caught up to. */
  #updatedAt = Date.now();
  /** The real milliseconds that have elapsed but do not yet make a whole step. */
  #accumulatorMs = 0;
  #lastLineId = 0;
  /** The game's latest state, cached while the player is viewing the past. */
  #presentState: { save: string; date: string; hash: string } | undefined;

  constructor(
    readonly adapter: GameAdapter<T, G>,
    readonly saves: SaveSlots,
    game: G,
  ) {
    this.#game = game;
  }

  /** The game. Reading it subscribes a component, which is then rendered again whenever the game changes. */
  get game(): G {
    this.#changeCount.valueOf();
    return this.#game;
  }

  get report(): T["Report"] {
    return this.#report.value;
  }

  #notifyChanged(): void {
    this.#changeCount.value = this.#changeCount.peek() + 1;
  }

  #countAction(): void {
    this.actionCount.value = this.actionCount.peek() + 1;
  }

  #latestState(): { save: string; date: string; hash: string } {
    return (
      this.#presentState ?? { save: this.#game.save(), date: formatDate(this.report.date), hash: this.#game.hash() }
    );
  }

  /** Serialises the game's latest state, even while the player is viewing the past. */
  snapshot(): Snapshot {
    const { save, date, hash } = this.#latestState();
    const stored: StoredGame = {
      version: VERSION,
      save,
      log: this.#game.log(),
      edits: this.edits.value,
      speed: this.speed.value,
      at: this.#updatedAt,
      bot: this.bot.value,
      journal: this.shownJournal.value.map(({ event: { event, text, date } }) => ({ event, text, date })),
    };
    return { text: JSON.stringify(stored), date, hash };
  }

  /** Closes the current game and switches to another. The new game is paused, unless a speed and a time are given. */
  load(
    { game, data, edits, bot = null, journal = [] }: LoadedGame<G>,
    { speed, at } = { speed: 0, at: Date.now() },
  ): void {
    this.#game.close();
    [this.#game, this.data, this.#updatedAt, this.#accumulatorMs, this.#presentState] = [game, data, at, 0, undefined];
    void game.prepareSeeking();
    batch(() => {
      [this.edits.value, this.#speed.value, this.presentTick.value] = [edits, speed, null];
      this.journal.value = this.recentEvents.value = [];
      this.#restoredJournal.value = journal.map((event) => ({ id: ++this.#lastLineId, event }));
      this.#notifyChanged();
      this.#assignBot(bot);
    });
  }

  /** Switches the game to other data. If that fails, it throws and the game keeps its old data. */
  useData(data: string | undefined, edits: Edit[]): void {
    this.seek(null);
    this.#game.useData(data ?? null);
    batch(() => {
      [this.data, this.edits.value] = [data, edits];
      this.#notifyChanged();
      this.#assignBot(this.bot.value);
    });
  }

  #assignBot(bot: string | null): void {
    const isKnown = bot === null || this.#game.bots().includes(bot);
    if (!isKnown) toast(`The game data has no bot called ${bot}, so you are playing.`);
    this.#bot.value = isKnown ? bot : null;
    this.#countAction();
  }

  setBot(bot: string | null): void {
    this.update();
    this.#assignBot(bot);
  }

  setSpeed(speed: number): void {
    this.update();
    this.#speed.value = speed;
    this.#countAction();
  }

  /** Starts the clock if it is paused. */
  unpause(): void {
    if (!this.speed.value) this.setSpeed(1);
  }

  /** Runs a command, and returns whether it was accepted. A refusal is shown as a toast. */
  dispatch(command: T["Command"]): boolean {
    const isInThePast = this.presentTick.value !== null;
    this.update();
    const refusal = isInThePast ? "go back to the present first" : this.#game.check(command)?.text;
    if (refusal) {
      toast(capitalise(refusal));
      return false;
    }
    this.#recordEvents(this.#game.step([command]));
    this.#countAction();
    return true;
  }

  skip(ticks: number): void {
    this.seek(null);
    this.#recordEvents(this.#game.advance({ ticks, stopAt: this.adapter.interruptingEvents, bot: this.bot.value }));
    this.#countAction();
  }

  seek(tick: number | null): void {
    this.update();
    this.#showTick(tick);
  }

  #showTick(tick: number | null): void {
    const presentTick = this.presentTick.value ?? this.#game.tick();
    const state = tick === null ? undefined : this.#latestState();
    this.#game.seek(tick);
    this.#presentState = state;
    batch(() => {
      this.presentTick.value = tick === null ? null : presentTick;
      this.#notifyChanged();
    });
  }

  /**
   * Advances the game by the real time that has elapsed since the last call. Every player action calls this first.
   *
   * Nothing is counted while the page is hidden. A hidden tab, a sleeping machine and a closed tab therefore all appear
   * as a single gap, however often the browser has woken the page meanwhile.
   */
  update(): void {
    if (document.hidden || this.saves.isTakenOver.value) return;
    const now = Date.now();
    const [ms, speed] = [now - this.#updatedAt, this.speed.value];
    this.#updatedAt = now;
    if (!speed || ms <= 0) return;
    if (ms >= ABSENCE_MS) this.catchUp(ms);
    else if (!dialogs.value.length && this.presentTick.value === null)
      this.#runFor(Math.min(ms, MAX_UPDATE_MS / speed));
  }

  /** Catches up on an absence of `ms` real milliseconds, and shows a summary if it was long. */
  catchUp(ms: number): void {
    this.#showTick(null);
    const [before, { notableEvents, hiddenEvents }] = [this.report, this.adapter];
    const { events, counts } = this.#game.step([this.adapter.catchUpCommand(ms)], {
      only: [...notableEvents, "refused"],
    });
    this.#recordEvents({ events }, ms < LONG_ABSENCE_MS);
    this.#countAction();
    const visibleCounts = Object.fromEntries(Object.entries(counts).filter(([kind]) => !hiddenEvents.includes(kind)));
    if (ms >= LONG_ABSENCE_MS) showAbsenceSummary({ before, after: this.report, events, counts: visibleCounts });
  }

  #runFor(ms: number): void {
    const pacing = this.adapter.pacing(this.#game, this.report, this.speed.value);
    const steps = Math.floor((this.#accumulatorMs += ms) / pacing.msPerStep);
    this.#accumulatorMs %= pacing.msPerStep;
    if (steps > 0) this.#recordEvents(pacing.run(Math.min(steps, pacing.maxSteps ?? steps), this.bot.value));
  }

  #recordEvents({ events }: { events: T["Stepped"]["events"] }, showsToasts = true): void {
    const receivedAt = performance.now();
    const lines = events.slice(-300).map((event) => ({ id: ++this.#lastLineId, receivedAt, event }));
    const visible = lines.filter(({ event }) => !this.adapter.hiddenEvents.includes(event.event));
    batch(() => {
      if (visible.length) this.journal.value = [...this.journal.value, ...visible].slice(-MAX_JOURNAL_LINES);
      this.recentEvents.value = [
        ...this.recentEvents.value.filter((it) => receivedAt - it.receivedAt < 1200),
        ...lines,
      ].slice(-60);
      for (const { event } of visible)
        if (showsToasts && this.adapter.notableEvents.includes(event.event)) toast(capitalise(event.text));
      this.#notifyChanged();
    });
  }
}

export const SessionContext = createContext<GameSession | null>(null);

export function useSession(): GameSession {
  const session = useContext(SessionContext);
  if (!session) throw new Error("there is no game here");
  return session;
}
