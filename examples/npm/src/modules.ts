import { bytesAt } from "#bytes";
import { Mailbox } from "./mailbox.js";

// Each is spelt out, so that bundlers find the files.
const URLS = {
  dungeon: (): URL => new URL("./dungeon.wasm", import.meta.url),
  farm: (): URL => new URL("./farm.wasm", import.meta.url),
  compiler: (): URL => new URL("./compiler.wasm", import.meta.url),
};

const loaded = new Map<string, Mailbox>();

/** A module is fetched when it is first needed, and shared from then on. */
export async function moduleOf(name: keyof typeof URLS): Promise<Mailbox> {
  const known = loaded.get(name);
  const module = known && !known.isBroken ? known : await Mailbox.of(await bytesAt(URLS[name]()));
  loaded.set(name, module);
  return module;
}
