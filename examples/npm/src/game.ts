import type { Mailbox } from "./mailbox.js";
import { moduleOf } from "./modules.js";
import type {
  Advance,
  Breakdown,
  Compilation,
  KeyedChange,
  Note,
  Term,
  Verification,
  Writing,
} from "./types/common.js";
import type { Date, Outlook } from "./types/dungeon.js";

export type Ruleset = "dungeon" | "farm";

/** The types that differ between rulesets. Later releases may add keys, so don't implement this interface. */
export interface Types {
  Setup: object;
  Command: object | string;
  Report: { date: Date; phase: string; season: string; resources: Record<string, string>; victories: string[] };
  Refusal: { code: string; text: string };
  Stepped: {
    tick: number;
    events: { event: string; text: string; date: Date }[];
    counts: Record<string, number>;
  };
  Forecast: {
    refusal: Types["Refusal"] | null;
    preview: { cost: Record<string, string>; takes: string | null; chance: string | null } | null;
  };
  RuleInfo: object;
}

/** The options for opening a game: from a `seed` and a `setup`, from a `save`, or from a `log`. */
export interface Opening<Setup = never> {
  /** Game data from {@link compile}, or the JSON that `blunderdark compile` writes. The default is the built-in data. */
  data?: string | undefined;
  /** A whole number below 2^64, as text. */
  seed?: string;
  setup?: Setup;
  /** The text of a JSON save, or the bytes of a save of either form. */
  save?: string | Uint8Array;
  /**
   * A log without a save is replayed and verified against its checkpoints. With a save, the log becomes the game's
   * history, provided that it leads to that save.
   */
  log?: string | undefined;
  /** Whether to open a `log` that is cut short or does not verify, and so may give another game than was recorded. */
  allowUnverified?: boolean | undefined;
  /**
   * Whether opening a `save` with a `log` waits for {@link Game.prepareSeeking}, as it does by default. Without that the
   * game opens at once, but its first seek may have to replay the whole log.
   */
  prepareSeeking?: boolean | undefined;
}

export interface StepOptions {
  /** The kinds of event to return. The default is all kinds. Other events are only counted. */
  only?: string[];
  /**
   * Whether to return the changes from the report before the step to the report after it: `true` for a JSON Patch, or
   * `"keyed"` for changes that are keyed by name, which `applyChanges` applies.
   */
  changes?: boolean | "keyed";
  /** Whether to return an account of all that happened, such as a player wants after an absence. */
  account?: boolean;
}

type ChangeForm = StepOptions["changes"];

/** The result of a step, whose `changes` have a type if they are keyed. */
export type WithChanges<Stepped, Changes> = [Changes] extends ["keyed"]
  ? Omit<Stepped, "changes"> & { changes: KeyedChange[] }
  : Stepped;

/** Which legal commands to list. */
export interface LegalFilter {
  /** Only commands with these keys, such as `build`. {@link Game.verbs} lists them all. */
  verbs?: string[];
  /** Only commands that act on the entity with this name. */
  of?: string;
}

export interface ForkOptions {
  /**
   * A seed for the copy's random rolls, as text, so that a planner that plays it on can't see the real game's future.
   * The copy's log then begins with a save. By default the copy has the same future as the game.
   */
  freshLuck?: string;
}

/**
 * Validates and compiles YAML game data. If the data is invalid, it throws an error whose `places` list each mistake.
 */
export async function compile(writing: Writing & { ruleset: Ruleset }): Promise<string> {
  return (await moduleOf("compiler")).call("compile", writing) as string;
}

/** Compiles game data as {@link compile} does, and also returns the warnings and how each edit was applied. */
export async function compileWithDetails(writing: Writing & { ruleset: Ruleset }): Promise<Compilation> {
  return (await moduleOf("compiler")).call("compile_with_details", writing) as Compilation;
}

/** A handle to one game: the WebAssembly module that holds it, and its id in that module. */
interface Handle {
  module: Mailbox;
  id: number;
  isClosed?: boolean;
}

let lastId = 0;

/** How long background work runs before it lets the event loop turn, in milliseconds. */
const SLICE_MS = 8;

/** Waits for the event loop to turn. Unlike a timer, a message is not delayed in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

async function prepare(handle: Handle): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  while (!handle.isClosed && !handle.module.call("ask", "prepareSeeking", handle.id)) {
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

function closeHandle(handle: Handle): void {
  handle.isClosed = true;
  if (!handle.module.isBroken) handle.module.call("close", null, handle.id);
}

/** Frees the WebAssembly memory of a game that is garbage-collected without having been closed. */
const finalizer = new FinalizationRegistry(closeHandle);

/** The commands and queries that both rulesets share. */
export abstract class Game<T extends Types> {
  readonly #handle: Handle;

  protected constructor(handle: Handle) {
    this.#handle = handle;
    finalizer.register(this, handle);
  }

  protected static async seat(ruleset: Ruleset, opening: Opening<object>): Promise<Handle> {
    const { save, prepareSeeking = true, ...rest } = opening;
    // A game's module has no reader of compiled JSON, which would make it much larger.
    if (rest.data?.trimStart().startsWith("{")) rest.data = await compile({ ruleset, json: rest.data });
    const base64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
    const saved = typeof save === "object" ? { saveBytes: base64(save) } : { save };
    const handle = { module: await moduleOf(ruleset), id: ++lastId };
    handle.module.call("open", { ruleset, ...rest, ...saved }, handle.id);
    if (prepareSeeking) await prepare(handle);
    return handle;
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The request decides the answer's type.
  protected ask<Answer>(request: unknown): Answer {
    return this.#handle.module.call("ask", request, this.#handle.id) as Answer;
  }

  /** Runs commands in order. A refused command changes nothing, and is reported as an event. */
  step<Changes extends ChangeForm = boolean>(
    commands: T["Command"][],
    options: StepOptions & { changes?: Changes } = {},
  ): WithChanges<T["Stepped"], Changes> {
    return this.ask({ step: { commands, ...options } });
  }

  /** Advances one tick at a time, optionally with a bot playing, and stops at an event that the player must see. */
  advance<Changes extends ChangeForm = boolean>(
    advance: Advance & { changes?: Changes },
  ): WithChanges<T["Stepped"], Changes> {
    return this.ask({ advance });
  }

  /** Shows the game as it was at a tick of its log, or the present for `null`. Returns the tick that it reached. */
  seek(tick: number | null): number {
    return this.ask({ seek: tick });
  }

  /**
   * Replays a log that was given with a save, a little at a time, so that every {@link seek} is quick. The game can be
   * played meanwhile. Any other game is always prepared.
   */
  prepareSeeking(): Promise<void> {
    return prepare(this.#handle);
  }

  /** Makes the tick that {@link seek} shows the present, so that play goes on from there. Returns that tick. */
  rewind(): number {
    return this.ask("rewind");
  }

  /**
   * Goes back to just before the last `count` commands, not counting waits or refused commands. The log is cut there
   * and goes on. Returns the tick that it went back to, and the commands that it undid, oldest first.
   */
  undo(count = 1): { tick: number; commands: T["Command"][] } {
    return this.ask({ undo: count });
  }

  /**
   * Switches the game to other data, or to the built-in data for `null`, and returns the data's fingerprint. {@link
   * notes} then lists what changed. To find out beforehand whether anything would be lost, try a {@link fork}.
   */
  useData(data: string | null): string {
    return this.ask({ data });
  }

  /** Lists what was changed in the game or its history by opening it, or by the last {@link useData}. */
  notes(): Note[] {
    return this.ask("notes");
  }

  /** Returns the result of verifying the log, if opening the game or the last {@link useData} replayed it. */
  verification(): Verification | null {
    return this.ask("verification");
  }

  /** Returns the number of ticks since the start of the game. */
  tick(): number {
    return this.ask("tick");
  }

  hash(): string {
    return this.ask("hash");
  }

  /** Returns a save of the game as JSON text. */
  save(): string {
    return this.ask("save");
  }

  /** Returns the log of the whole game, in the format that `blunderdark replay` reads. */
  log(): string {
    return this.ask("log");
  }

  /** Lists the ids of the bots in the game data. */
  bots(): string[] {
    return this.ask("bots");
  }

  /** Returns all of the game's state that is visible to the player. */
  report(): T["Report"] {
    return this.ask("report");
  }

  /** Returns a resource's net hourly rate, and the ticks until its store is full or empty. */
  outlook(resource: string): Outlook {
    return this.ask({ outlook: resource });
  }

  /** Returns a breakdown of how a number is calculated. {@link topics} lists the numbers that have one. */
  explain(topic: string): Breakdown {
    return this.ask({ explain: topic });
  }

  /** Lists the topics that {@link explain} accepts. */
  topics(): string[] {
    return this.ask("topics");
  }

  /** Returns the reason that a command would be refused now, or `null` if it would be accepted. */
  check(command: T["Command"]): T["Refusal"] | null {
    return this.ask({ check: command });
  }

  /** Predicts the cost and the result of a command, without running it. */
  preview(command: T["Command"]): T["Forecast"] {
    return this.ask({ preview: command });
  }

  /** Lists the commands that would be accepted now. Where there are thousands of variants, one represents many. */
  legal(filter?: LegalFilter): T["Command"][] {
    return this.ask(filter ? { legalOf: filter } : "legal");
  }

  /** Lists the key of every kind of command that {@link legal} can list. */
  verbs(): string[] {
    return this.ask("verbs");
  }

  /** Lists every piece of content, with its name, description, tags and `meta`. */
  glossary(): Term[] {
    return this.ask("glossary");
  }

  /** Returns the English of every message and name as a Fluent file, for `blunderdark/translator`. */
  english(): string {
    return this.ask("english");
  }

  /**
   * Lists the commands for the menu of the entity named `of`, or by default of the whole game. The list includes
   * commands that the player can't afford or has not unlocked yet.
   */
  options(of?: string): T["Command"][] {
    return this.ask({ options: of ?? null });
  }

  /** Lists the rules of the entity named `of`, or by default those of the whole game. */
  rules(of?: string): T["RuleInfo"][] {
    return this.ask({ rules: of ?? null });
  }

  /** Returns an independent copy of the game, with its log. It takes microseconds, so it suits rollback and search. */
  fork({ freshLuck }: ForkOptions = {}): this {
    const handle = { module: this.#handle.module, id: ++lastId };
    handle.module.call("fork", null, this.#handle.id, handle.id);
    const fork = new (this.constructor as new (handle: Handle) => this)(handle);
    if (freshLuck !== undefined) fork.ask({ freshLuck });
    return fork;
  }

  /** Frees the game's memory now, instead of when it is garbage-collected. */
  close(): void {
    closeHandle(this.#handle);
  }
}
