import type { Mailbox } from "./mailbox.js";
import { moduleOf } from "./modules.js";
import type { Advance, Breakdown, Compilation, Note, Verification, Writing } from "./types/common.js";
import type { Date } from "./types/dungeon.js";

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
  /** Game data from {@link compile}. The default is the built-in data. */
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
}

export interface StepOptions {
  /** The kinds of event to return. The default is all kinds. Other events are only counted. */
  only?: string[];
  /** Whether to return a JSON Patch that turns the report before the step into the report after it. */
  changes?: boolean;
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
}

let lastId = 0;

function closeHandle({ module, id }: Handle): void {
  if (!module.isBroken) module.call("close", null, id);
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

  protected static async seat(ruleset: Ruleset, { save, ...rest }: Opening<object>): Promise<Handle> {
    const base64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
    const saved = typeof save === "object" ? { saveBytes: base64(save) } : { save };
    const handle = { module: await moduleOf(ruleset), id: ++lastId };
    handle.module.call("open", { ruleset, ...rest, ...saved }, handle.id);
    return handle;
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The request decides the answer's type.
  protected ask<Answer>(request: unknown): Answer {
    return this.#handle.module.call("ask", request, this.#handle.id) as Answer;
  }

  /** Runs commands in order. A refused command changes nothing, and is reported as an event. */
  step(commands: T["Command"][], options: StepOptions = {}): T["Stepped"] {
    return this.ask({ step: { commands, ...options } });
  }

  /** Advances one tick at a time, optionally with a bot playing, and stops at an event that the player must see. */
  advance(advance: Advance): T["Stepped"] {
    return this.ask({ advance });
  }

  /** Shows the game as it was at a tick of its log, or the present for `null`. Returns the tick that it reached. */
  seek(tick: number | null): number {
    return this.ask({ seek: tick });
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
  legal(): T["Command"][] {
    return this.ask("legal");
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

  /** Returns an independent copy of the game. */
  fork(): this {
    const handle = { module: this.#handle.module, id: ++lastId };
    handle.module.call("fork", null, this.#handle.id, handle.id);
    return new (this.constructor as new (handle: Handle) => this)(handle);
  }

  /** Frees the game's memory now, instead of when it is garbage-collected. */
  close(): void {
    closeHandle(this.#handle);
  }
}
