import type { Mailbox } from "./mailbox.js";
import { moduleOf } from "./modules.js";
import type { Advance, Breakdown, Compilation, Note, Verification, Writing } from "./types/common.js";
import type { Date } from "./types/dungeon.js";

export type Ruleset = "dungeon" | "farm";

/** The types that each ruleset has its own of. It gains keys, so it is for reading and not for implementing. */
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

/** How a game begins: from a `seed` and a `setup`, from a `save`, or from a `log`. */
export interface Opening<Setup = never> {
  /** What {@link compile} has given. Without it, the built-in data. */
  data?: string | undefined;
  /** A whole number below 2^64, as text. */
  seed?: string;
  setup?: Setup;
  /** The text of a JSON save, or the bytes of a save of either form. */
  save?: string | Uint8Array;
  /** Alone, it is replayed and compared with its checkpoints. Beside a save, it is the game's history if it leads there. */
  log?: string | undefined;
  /** Whether to open a `log` that is cut short or does not verify, and so may give another game than was recorded. */
  allowUnverified?: boolean | undefined;
}

export interface StepOptions {
  /** The kinds of event to hand over. By default, all. The rest are only counted. */
  only?: string[];
  /** Whether to give a JSON Patch from the report before to the report after. */
  changes?: boolean;
}

/** Checks and compiles YAML game data. It throws an error with the `places` of all that is wrong. */
export async function compile(writing: Writing & { ruleset: Ruleset }): Promise<string> {
  return (await moduleOf("compiler")).call("compile", writing) as string;
}

/** Like {@link compile}, and gives the warnings and what became of the edits too. */
export async function compileWithDetails(writing: Writing & { ruleset: Ruleset }): Promise<Compilation> {
  return (await moduleOf("compiler")).call("compile_with_details", writing) as Compilation;
}

interface Seat {
  module: Mailbox;
  number: number;
}

let lastNumber = 0;

function leave({ module, number }: Seat): void {
  if (!module.isBroken) module.call("close", null, number);
}

const forgotten = new FinalizationRegistry(leave);

/** What both games can be asked. */
export abstract class Game<T extends Types> {
  readonly #seat: Seat;

  protected constructor(seat: Seat) {
    this.#seat = seat;
    forgotten.register(this, seat);
  }

  protected static async seat(ruleset: Ruleset, { save, ...rest }: Opening<object>): Promise<Seat> {
    const base64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
    const saved = typeof save === "object" ? { saveBytes: base64(save) } : { save };
    const seat = { module: await moduleOf(ruleset), number: ++lastNumber };
    seat.module.call("open", { ruleset, ...rest, ...saved }, seat.number);
    return seat;
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The request decides the answer's type.
  protected ask<Answer>(request: unknown): Answer {
    return this.#seat.module.call("ask", request, this.#seat.number) as Answer;
  }

  /** Runs commands in order. A refused one changes nothing, and shows among the events. */
  step(commands: T["Command"][], options: StepOptions = {}): T["Stepped"] {
    return this.ask({ step: { commands, ...options } });
  }

  /** Lets ticks pass one at a time, perhaps with a bot playing, until there is an event that the player must see. */
  advance(advance: Advance): T["Stepped"] {
    return this.ask({ advance });
  }

  /** Shows the game as it was at a tick of its log, or with `null`, as it is. It gives the tick that it has come to. */
  seek(tick: number | null): number {
    return this.ask({ seek: tick });
  }

  /**
   * Goes on with other data, or with `null`, the built-in data. It gives the fingerprint, and {@link notes} then tells what
   * has changed. To learn of a loss beforehand, try it on a {@link fork}.
   */
  useData(data: string | null): string {
    return this.ask({ data });
  }

  /** How the game and its history differ from what was opened, or from what they were before the last {@link useData}. */
  notes(): Note[] {
    return this.ask("notes");
  }

  /** What came of comparing a log with its checkpoints, if the opening or the last {@link useData} replayed one. */
  verification(): Verification | null {
    return this.ask("verification");
  }

  /** Ticks since the start of the game. */
  tick(): number {
    return this.ask("tick");
  }

  hash(): string {
    return this.ask("hash");
  }

  /** A JSON save. */
  save(): string {
    return this.ask("save");
  }

  /** All that has been played, as `blunderdark replay` reads it. */
  log(): string {
    return this.ask("log");
  }

  /** The ids of the bots in the data. */
  bots(): string[] {
    return this.ask("bots");
  }

  /** All that the player knows. */
  report(): T["Report"] {
    return this.ask("report");
  }

  /** Why a number is what it is. */
  explain(topic: string): Breakdown {
    return this.ask({ explain: topic });
  }

  /** What can be explained. */
  topics(): string[] {
    return this.ask("topics");
  }

  /** Why a command would be refused now, if it would. */
  check(command: T["Command"]): T["Refusal"] | null {
    return this.ask({ check: command });
  }

  /** What a command would cost and do. */
  preview(command: T["Command"]): T["Forecast"] {
    return this.ask({ preview: command });
  }

  /** The commands that would be accepted now, with one standing for many where there are thousands. */
  legal(): T["Command"][] {
    return this.ask("legal");
  }

  /** The menu of something, or of the game as a whole: what can be done, and what waits only for a price or an unlock. */
  options(of?: string): T["Command"][] {
    return this.ask({ options: of ?? null });
  }

  /** The rules that something holds, or that the game as a whole does. */
  rules(of?: string): T["RuleInfo"][] {
    return this.ask({ rules: of ?? null });
  }

  /** A copy that goes its own way. */
  fork(): this {
    const seat = { module: this.#seat.module, number: ++lastNumber };
    seat.module.call("fork", null, this.#seat.number, seat.number);
    return new (this.constructor as new (seat: Seat) => this)(seat);
  }

  /** Frees the game now, and not when it is collected. */
  close(): void {
    leave(this.#seat);
  }
}
