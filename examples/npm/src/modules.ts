import { bytesAt } from "#bytes";
import { Mailbox } from "./mailbox.js";

// Each URL is a literal, so that bundlers can find the files by static analysis.
const URLS = {
  dungeon: (): URL => new URL("./dungeon.wasm", import.meta.url),
  farm: (): URL => new URL("./farm.wasm", import.meta.url),
  compiler: (): URL => new URL("./compiler.wasm", import.meta.url),
};

const loaded = new Map<string, Mailbox>();

/** Returns a module, which is fetched on first use and then shared. A module that has trapped is loaded again. */
export async function moduleOf(name: keyof typeof URLS): Promise<Mailbox> {
  const cached = loaded.get(name);
  const module = cached && !cached.isBroken ? cached : await Mailbox.of(await bytesAt(URLS[name]()));
  loaded.set(name, module);
  return module;
}
