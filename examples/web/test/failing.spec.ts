// Tests failed downloads, unreadable games, second tabs and a full store.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Dungeon } from "blunderdark";
import { Player, test } from "./player";

for (const [game, patch] of [
  ["dungeon", "rooms: {crystal-mine: {cost: {crystals: 45}}}"],
  ["farm", "settings: {learning: {topLevel: 50}}"],
] as const) {
  test(`${game}: a failed download leaves the kept game as it was`, async ({ player, page }) => {
    await player.begin(game);
    await player.drop("patch.yaml", patch);
    await expect(page.getByRole("alert")).toContainText("patch.yaml is in play");
    await player.press("+1 hour", 2);
    await player.waitUntilStored();
    const [hash, log] = [await player.hash(), await player.log()];
    for (const [module, answer] of [
      [game, null],
      [game, { status: 503 }],
      ["compiler", null],
      ["compiler", { contentType: "text/html", body: "<p>Please log in to the hotel's network" }],
    ] as const) {
      await page.route(`**/${module}-*.wasm`, (route) => (answer ? route.fulfill(answer) : route.abort()));
      await page.reload();
      await expect(page.getByRole("heading")).toHaveText("The game can't start");
      await page.unrouteAll();
    }
    await player.screenshot("failed-download");
    await player.press("Try again");
    expect([await player.hash(), await player.log()]).toEqual([hash, log]);
    await expect(page.getByRole("tabpanel")).toContainText("patch.yaml");
  });

  test(`${game}: the newest tab takes the game over, and the older one can take it back`, async ({ player, page }) => {
    await player.begin(game);
    await player.press("+1 hour");
    await player.waitUntilStored();
    const second = new Player(await page.context().newPage());
    await second.begin(game);
    await expect(second.date).toHaveText("Day 1, 09:00");
    await expect(page.getByRole("heading")).toHaveText("This game has moved to a newer tab");
    await player.screenshot("taken-over");
    await second.press("+1 hour");
    await second.waitUntilStored();
    await player.press("Play here instead");
    await expect(player.date).toHaveText("Day 1, 10:00");
    await expect(second.page.getByRole("heading")).toHaveText("This game has moved to a newer tab");
  });
}

test("a tab that hasn't heard of a newer one can't write over it, and leaves a backup", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set: () => null }));
  await player.begin("dungeon");
  await player.waitUntilStored();
  const second = new Player(await page.context().newPage());
  await second.begin("dungeon");
  await second.press("+1 hour", 2);
  await second.waitUntilStored();
  await second.page.close();
  await player.press("+1 day");
  await player.press("Play here instead");
  await expect(player.date).toHaveText("Day 1, 10:00");
  await player.openSlot("backup", "Left in another tab");
  await expect(player.date).toHaveText("Day 2, 08:00");
});

test("the dungeon and the farm can be open at once", async ({ player, page }) => {
  await player.begin("dungeon");
  const farmer = new Player(await page.context().newPage());
  await farmer.begin("farm");
  for (const each of [player, farmer]) {
    await each.press("+1 hour");
    await each.waitUntilStored();
  }
});

test("a full store is told, loses nothing, and keeps the game again once there is room", async ({ player, page }) => {
  await player.outside(() => null, null);
  await player.limitStore(1_000_000);
  await player.begin("dungeon");
  await player.press("+1 hour");
  await player.waitUntilStored();
  await player.drop("large.yaml", `# ${randomBytes(1_000_000).toString("hex")}\nrooms: {altar: {tags: [altar]}}`);
  const warning = page.getByTestId("not-kept");
  await expect(warning).toContainText("the browser has no room left");
  await player.press("+1 hour");
  await expect(page.getByTestId("kept")).toHaveText("This game is not kept in this browser.");
  await player.screenshot("full-store");
  const [hash, exported] = [await player.hash(), await player.download(warning.getByRole("button"))];

  await page.getByLabel("Name").fill("Mine");
  await page.keyboard.press("Enter");
  await expect(player.dialog).toContainText("It is not saved, because the browser has no room left.");
  await player.answer("Close");
  await player.press("New game");
  await player.answer("Begin");
  await expect(player.dialog).toContainText("would be lost");
  await player.screenshot("no-backup");
  await player.answer("Cancel");
  expect(await player.hash()).toBe(hash);

  const question = page.waitForEvent("dialog");
  await page.reload();
  expect((await question).type()).toBe("beforeunload");
  await expect(player.date).toHaveText("Day 1, 09:00");
  // After the refused writes, Chromium sometimes has no room even for a backup of the small game, and the page asks.
  await player.pick("dungeon.game.json", exported);
  const [opened, waiver] = [page.getByText("dungeon.game.json is open."), player.button("Go on without a backup")];
  await expect(opened.or(waiver)).toBeVisible();
  if (await waiver.isVisible()) await waiver.click();
  await expect(opened).toBeVisible();
  await expect(warning).toBeVisible();
  await player.limitStore();
  await expect(warning).toBeHidden();
  await page.reload();
  expect(await player.hash()).toBe(hash);
});

test("a store with no room at all still opens its game and deletes a slot", async ({ player, page }) => {
  await player.outside(() => null, null);
  await player.limitStore(1_000_000);
  await player.begin("farm");
  await player.press("+1 hour");
  await player.saveAs("Spare");
  await player.waitUntilStored();
  await player.limitStore(1);
  // The browser checks its quota again only when a write exceeds the free space that it last measured.
  await player.outside(async () => {
    const request = indexedDB.open("filler");
    request.onupgradeneeded = () => request.result.createObjectStore("filler");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const tx = request.result.transaction("filler", "readwrite");
    tx.objectStore("filler").put(Array.from({ length: 300_000 }, Math.random), 1);
    await new Promise((resolve) => (tx.onabort = resolve));
  }, null);
  await player.begin("farm");
  await expect(page.getByTestId("not-kept")).toBeVisible();
  await expect(player.date).toHaveText("Day 1, 09:00");
  const named = await player.slots("named");
  await named.getByRole("button", { name: "Delete" }).dblclick();
  await expect(named).toHaveCount(0);
});

test("without a store the game plays, and says that it is not kept", async ({ player, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Storage is blocked", "SecurityError");
    };
  });
  await player.begin("farm");
  await player.press("+1 hour");
  await expect(player.date).toHaveText("Day 1, 09:00");
  await expect(page.getByTestId("not-kept")).toContainText("Storage is blocked");
});

test("clearing the site's data under a paused game is told", async ({ player, page, baseURL }) => {
  await player.begin("farm");
  await player.waitUntilStored();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: String(baseURL), storageTypes: "indexeddb" });
  await expect(page.getByTestId("not-kept")).toBeVisible();
});

test("a kept game that is damaged offers the last autosave, and is not written over", async ({ player }) => {
  await player.begin("dungeon", 5);
  const hash = await player.hash();
  await expect(await player.slots("autosave")).toHaveCount(1);
  await player.tamper("{torn");
  await player.begin("dungeon", 6);
  await player.screenshot("unreadable");
  await player.answer("Open the last autosave");
  await expect.poll(() => player.hash()).toBe(hash);
  await player.begin("dungeon");
  const torn = (await player.slots("backup")).filter({ hasText: "The game that didn't open" });
  expect(await player.download(torn.getByRole("button", { name: "Export" }))).toBe("{torn");
});

test("a kept game with a bad save or bad edits can be opened from what is sound", async ({ player }) => {
  const game = await Dungeon.open({ log: readFileSync("../logs/first-month.jsonl", "utf8") });
  const kept = { version: 1, save: game.save(), log: game.log(), edits: [], speed: 0, at: 0 };
  await player.writeLegacyGame("dungeon", JSON.stringify({ ...kept, save: "{}" }));
  await player.begin("dungeon");
  await player.answer("Replay its log");
  await expect.poll(() => player.hash()).toBe(game.hash());
  await player.press("+1 hour");
  await player.pick("old.json", JSON.stringify({ ...kept, edits: [{ name: "p.yaml", text: "gone: 1" }] }));
  await expect(player.dialog).toContainText("p.yaml:1");
  await player.answer("Open it without its edited data");
  await expect.poll(() => player.hash()).toBe(game.hash());
});
