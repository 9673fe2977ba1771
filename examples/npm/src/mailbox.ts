import type { Failure, Verification } from "./types/common.js";

/** The error of a failed request, which leaves the game unchanged. A refused command is an event, not an error. */
export class BlunderdarkError extends Error {
  override readonly name = "BlunderdarkError";
  /** `bad-request`, `bad-data`, `bad-save`, `bad-log`, `unverified-log`, `unknown` or `broken`. */
  readonly code: string;
  /** Each mistake in invalid game data, with its file, line and column. */
  readonly places: Failure["places"];
  /** The result of the failed verification, if the error is about a log that `allowUnverified` would open. */
  readonly verification: Verification | undefined;

  constructor({ code, message, places, verification }: Failure, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.places = places;
    this.verification = verification ?? undefined;
  }
}

type EntryPoint = "open" | "ask" | "fork" | "close" | "compile" | "compile_with_details" | "types";
type Exports = Record<EntryPoint | "reserve", (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

const BROKEN: Failure = { code: "broken", message: "the library has a fault, and this game can't go on", places: [] };
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** A WebAssembly module that exchanges JSON requests and responses through a buffer in its memory. */
export class Mailbox {
  #exports: Exports | undefined;

  private constructor(exports: Exports) {
    this.#exports = exports;
  }

  static async of(source: BufferSource | WebAssembly.Module): Promise<Mailbox> {
    const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
    return new Mailbox((await WebAssembly.instantiate(module)).exports as Exports);
  }

  /** Whether the module has trapped. Nothing in its memory can be trusted after that, so every call fails. */
  get isBroken(): boolean {
    return !this.#exports;
  }

  call(entryPoint: EntryPoint, request: unknown = null, ...games: number[]): unknown {
    const response = JSON.parse(this.#exchange(entryPoint, JSON.stringify(request), games)) as {
      ok: unknown;
      error?: Failure;
    };
    if (response.error) throw new BlunderdarkError(response.error);
    return response.ok;
  }

  #exchange(entryPoint: EntryPoint, request: string, games: number[]): string {
    const exports = this.#exports;
    if (!exports) throw new BlunderdarkError(BROKEN);
    // Reserving can grow the memory, which replaces its buffer.
    const reserve = (length: number): Uint8Array => {
      const address = exports.reserve(length) >>> 0;
      return new Uint8Array(exports.memory.buffer, address, length);
    };
    const bytes = encoder.encode(request);
    try {
      reserve(bytes.length).set(bytes);
      return decoder.decode(reserve(exports[entryPoint](...games)));
    } catch (cause) {
      this.#exports = undefined;
      throw new BlunderdarkError(BROKEN, { cause });
    }
  }
}
