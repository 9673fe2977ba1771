// Tests the packed tarball, installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "puppeteer-core";
import { createServer } from "vite";

const cwd = mkdtempSync(join(tmpdir(), "blunderdark-"));
process.on("exit", () => rmSync(cwd, { recursive: true }));
const run = (program: string, ...words: string[]): string => execFileSync(program, words, { cwd }).toString().trim();
const tarball = run("npm", "pack", "--silent", fileURLToPath(new URL("..", import.meta.url)));
writeFileSync(join(cwd, "package.json"), "{}");
run("npm", "install", "--silent", "--prefer-offline", "--no-audit", tarball);

await test("the package runs in Node, and has its licences", () => {
  const program = `
    import { Farm } from "blunderdark";
    import { Translator } from "blunderdark/translator";
    const game = await Farm.open();
    const words = new Translator("en", "", game.english()).format({ key: "nothing", values: {} });
    console.log(game.report().resources["dark-coins"], words);`;
  assert.equal(run("node", "--input-type=module", "--eval", program), "100 nothing");
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) {
    const wanted = readFileSync(new URL(`../../../${name}`, import.meta.url));
    assert.deepEqual(readFileSync(join(cwd, "node_modules/blunderdark", name)), wanted);
  }
});

// This package's Vite is version 7, the last to move a dependency's scripts away from its other files.
await test("the package runs under `vite dev` with no configuration, and with a module's URL", async (context) => {
  writeFileSync(join(cwd, "index.html"), `<script type="module" src="/main.js"></script>`);
  writeFileSync(
    join(cwd, "main.js"),
    `import { Dungeon, Farm, setModuleSource } from "blunderdark";
     import url from "blunderdark/dungeon.wasm?url";
     setModuleSource("dungeon", url);
     Promise.all([Farm.open(), Dungeon.open()])
       .then(([farm, dungeon]) => farm.report().resources["dark-coins"] + " " + dungeon.report().pace, String)
       .then((outcome) => (document.title = outcome));`,
  );
  const server = await createServer({ root: cwd, base: "/game/", logLevel: "warn", server: { port: 0 } });
  context.after(() => server.close());
  await server.listen();
  const executablePath =
    process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome").toString().trim();
  const browser = await launch({ executablePath, args: ["--no-sandbox", "--disable-gpu"], timeout: 120_000 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  await page.waitForFunction("document.title");
  assert.equal(await page.title(), "100 standard");
});
