import { bytesAt } from "#bytes";
import { Mailbox } from "./mailbox.js";

// Each URL is a literal, so that bundlers can find the files by static analysis.
const URLS = {
  dungeon: (): URL => new URL("./dungeon.wasm", import.meta.url),
  farm: (): URL => new URL("./farm.wasm", import.meta.url),
  compiler: (): URL => new URL("./compiler.wasm", import.meta.url),
};

/** One of the package's WebAssembly modules. */
export type ModuleName = keyof typeof URLS;

/** A module's URL, its bytes, or the module compiled. In Node a URL may also be a file's path. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

const sources = new Map<ModuleName, ModuleSource>();
const instances = new Map<ModuleName, Promise<Mailbox>>();

/**
 * Says where a module is, for when it is not beside the package's scripts. The package exports the files as
 * `blunderdark/dungeon.wasm`, `blunderdark/farm.wasm` and `blunderdark/compiler.wasm`. Games that are already open
 * keep the module that they have.
 */
export function setModuleSource(name: ModuleName, source: ModuleSource): void {
  sources.set(name, source);
  instances.delete(name);
}

async function instantiate(name: ModuleName): Promise<Mailbox> {
  const source = sources.get(name);
  if (source === undefined) return Mailbox.of(await bytesAt(URLS[name](), `${name}.wasm`));
  return Mailbox.of(typeof source === "string" || source instanceof URL ? await bytesAt(source) : source);
}

/** Returns a module, which is loaded on first use and then shared. One that has trapped or failed is loaded again. */
export async function moduleOf(name: ModuleName): Promise<Mailbox> {
  const loading = instances.get(name) ?? instantiate(name);
  instances.set(name, loading);
  const forget = (): boolean => instances.get(name) === loading && instances.delete(name);
  const module = await loading.catch((error: unknown) => {
    forget();
    throw error;
  });
  if (!module.isBroken) return module;
  forget();
  return moduleOf(name);
}
