// Tests what the player is told when loading changes a game, and where dropped data files are placed.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Dungeon, Farm } from "blunderdark";
import { test } from "./player";

const LOW_TOP = "settings: {learning: {topLevel: 3}}";
const data = (path: string): string => readFileSync(`../../gamedata/${path}`, "utf8");

test("edited data that cuts the running game says so, and the game before it is backed up", async ({
  player,
  page,
}) => {
  const game = await Farm.open({ setup: { level: 9 } });
  await player.begin("farm");
  await player.open("nine.json", game.save());
  await player.drop("low.yaml", LOW_TOP);
  await expect(player.dialog.locator("[data-note=cut]").first()).toContainText(/level/i);
  await player.screenshot("load-notes");
  await player.answer("Close");
  await expect(page.locator(".stores")).toContainText("Level 3");
  await player.pick("nine.json", game.save());
  await expect(player.dialog).toContainText("Not all of the game was carried over");
  await player.answer("Close");
  await player.openSlot("backup", "Before loading low.yaml");
  expect(await player.hash()).toBe(game.hash());
});

test("a kept game that loses something as it opens is told, and is not written over", async ({ player, page }) => {
  const game = await Farm.open({ setup: { level: 9 } });
  const edits = [{ name: "low.yaml", text: LOW_TOP }];
  await player.begin("farm");
  await player.waitUntilStored();
  const text = JSON.stringify({ version: 2, save: game.save(), edits, speed: 0, at: 0, bot: null, journal: [] });
  await player.tamper(text);
  await player.begin("farm");
  await expect(player.dialog.locator("[data-note=cut]").first()).toBeVisible();
  await player.answer("Close");
  await player.press("+1 hour");
  await player.waitUntilStored();
  await page.reload();
  await expect(page.locator(".stores")).toContainText("Level 3");
  expect(await player.download((await player.slots("backup")).getByRole("button", { name: "Export" }))).toBe(text);
});

for (const [ruleset, Game] of [
  ["dungeon", Dungeon],
  ["farm", Farm],
] as const) {
  test(`${ruleset}: a wrong or cut log opens only when asked to, and a history that ends is told`, async ({
    player,
  }) => {
    const game = await Game.open({ seed: "4" });
    game.step([{ wait: "1d" }, { wait: "3h" }]);
    const log = game.log();
    const ofOtherData = log.replace(/"fingerprint":"\w+"/, '"fingerprint":"0123456789abcdef"');
    await player.begin(ruleset);
    for (const text of [ofOtherData.replace(game.hash(), "0123456789abcdef"), log.slice(0, -9)]) {
      const before = await player.hash();
      await player.pick("odd.jsonl", text);
      await expect(player.dialog).toContainText("This log can't be verified");
      await player.screenshot("unverified");
      await player.answer("Cancel");
      expect(await player.hash()).toBe(before);
      await player.pick("odd.jsonl", text);
      await player.answer("Open it anyway");
      await expect(player.dialog.locator("[data-note=log-unverified]")).toBeVisible();
      await player.answer("Close");
      await expect(player.date).toHaveText("Day 2, 11:00");
      await player.press("+1 hour");
    }
    const stranger = (await Game.open({ seed: "5" })).log();
    await player.pick(
      "k.json",
      JSON.stringify({ version: 1, save: game.save(), log: stranger, edits: [], speed: 0, at: 0 }),
    );
    await expect(player.dialog.locator("[data-note=history-dropped]")).toBeVisible();
  });
}

test("two patches that set one value differently get a warning", async ({ player }) => {
  await player.begin("dungeon");
  await player.drop("cheap.yaml", "rooms: {crystal-mine: {cost: {crystals: 10}}}");
  await player.drop("dear.yaml", "rooms: {crystal-mine: {cost: {crystals: 90}}}");
  await expect(player.dialog.locator("[data-note=warning]")).toContainText(/dear.yaml:1[^]*cheap.yaml/);
  await player.screenshot("patch-conflict");
  await player.answer("Close");
  await expect(player.button("Crystal Mine").getByLabel("Crystals")).toHaveText("90");
});

test("two files called seeds.yaml both stay in play, and a second edit of one says what it replaces", async ({
  player,
  page,
}) => {
  const shop = (price: number): string =>
    data("farm/shop/seeds.yaml").replace("dark-coins: 10}", `dark-coins: ${price}}`);
  await player.begin("farm");
  await player.drop("seeds.yaml", shop(13));
  await player.drop("seeds.yaml", data("farm/resources/seeds.yaml").replace("start: 1", "start: 7"));
  await expect(page.getByRole("alert")).toContainText("seeds.yaml replaces farm/resources/seeds.yaml.");
  await page.reload();
  await player.tab("Game");
  await player.press("New game");
  await player.answer("Begin");
  await player.tab("Shop");
  const price = player.button("Buy Shambler Seed").getByLabel("Dark Coins");
  await expect(price).toHaveText("13");
  await expect(page.getByRole("tabpanel").locator("[data-stock=shambler-seed] b")).toHaveText("7");
  await player.drop("seeds.yaml", shop(14));
  await expect(page.getByRole("alert")).toContainText("farm/shop/seeds.yaml, and your earlier edit of it is no longer");
  await expect(price).toHaveText("14");
});

test("a new entry's file, as the manual writes it, adds the entry", async ({ player, page }) => {
  const manual = readFileSync("../../docs/game-data.md", "utf8");
  await player.begin("dungeon");
  for (const path of ["dungeon/rooms/bat-roost.yaml", "dungeon/inhabitants/cave-bat.yaml"]) {
    const start = manual.indexOf(`# ${path}`);
    // The first-line comment is removed, so that only the file's fields show where it belongs.
    const text = manual.slice(manual.indexOf("\n", start), manual.indexOf("```", start));
    await player.drop(path.replace(/.*\//, ""), text);
    await expect(page.getByRole("alert")).toContainText(`is added as ${path}`);
  }
  await expect(player.button("Bat Roost").getByLabel("Crystals")).toHaveText("20");
  await player.tab("Folk");
  await expect(player.button("Cave Bat")).toBeVisible();
});
