import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Farm, setModuleSource } from "blunderdark";

const url = new URL("../dist/farm.wasm", import.meta.url);

await test("sixteen games that are opened at once share one instance", async (context) => {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  const games = await Promise.all(Array.from({ length: 16 }, (_, seed) => Farm.open({ seed: String(seed) })));
  assert.equal(instantiate.mock.callCount(), 1);
  assert.equal(new Set(games.map((game) => game.hash())).size, 16);
});

await test("a module can be given as a URL, a path, bytes or compiled, and one that fails harms no open game", async () => {
  const game = await Farm.open();
  for (const source of [
    url,
    url.href,
    fileURLToPath(url),
    readFileSync(url),
    await WebAssembly.compile(readFileSync(url)),
  ]) {
    setModuleSource("farm", new Uint8Array(8));
    await assert.rejects(Farm.open(), WebAssembly.CompileError);
    setModuleSource("farm", source);
    assert.equal((await Farm.open()).hash(), game.hash());
  }
});
