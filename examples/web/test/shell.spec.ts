// Tests saves, logs and edited data.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./player";

const CLI = process.env.BLUNDERDARK ?? "../../target/debug/blunderdark";

function replayed(...words: string[]): string {
  return (JSON.parse(execFileSync(CLI, ["replay", ...words, "--json"]).toString()) as { hash: string }).hash;
}

for (const [game, bot, save, ...origin] of [
  ["dungeon", "terror-lord", "day-15.save", "../scenarios/first-month.yaml", "--until", "14d"],
  ["farm", "warlord", "farm.save", "../scenarios/farm/first-season.yaml"],
] as const) {
  test(`${game}: a native save goes on under a bot, and its log replays natively to the same hash`, async ({
    player,
    page,
  }, info) => {
    await player.begin(game);
    await player.open(save, readFileSync(`../saves/${save}`));
    const opened = await player.hash();
    expect(opened).toBe(replayed(...origin));
    await page.getByLabel("Bot").selectOption(bot);
    await player.press("+1 day", 3);
    await page.reload();
    await player.press("+1 hour");
    const [hash, download] = [await player.hash(), page.waitForEvent("download")];
    await player.press("Export log");
    await (await download).saveAs(info.outputPath("game.jsonl"));
    expect(hash).not.toBe(opened);
    expect(replayed(info.outputPath("game.jsonl"))).toBe(hash);
    expect(readFileSync(info.outputPath("game.jsonl"), "utf8").split("\n").length).toBeGreaterThan(8);
  });
}

test("a log can be scrubbed, and the present is still there", async ({ player, page }) => {
  await player.begin("dungeon");
  await player.open("terror-lord.jsonl", readFileSync("../logs/terror-lord.jsonl"));
  const end = await player.hash();
  await page.getByLabel("Timeline").fill("14400");
  await expect(page.locator(".clock time")).toHaveText("Day 11, 08:00");
  await player.press("Back to the present");
  expect(await player.hash()).toBe(end);
  await player.tab("Room");
  await page.locator("[data-stock=crystals]").hover();
  await expect(page.getByRole("tooltip")).toContainText("Crystals income");
  await player.screenshot("dungeon-late");
});

test("dropped YAML changes the running game, and bad YAML leaves it as it was", async ({ player, page }) => {
  await player.begin("dungeon");
  await player.press("+1 hour");
  const price = player.button("Crystal Mine").getByLabel("Crystals");
  const mine = readFileSync("../../gamedata/dungeon/rooms/crystal-mine.yaml", "utf8");
  await player.drop(
    "crystal-mine.yaml",
    `\ufeff${mine.replace("{crystals: 30}", "{crystals: 44}").replaceAll("\n", "\r\n")}`,
  );
  await expect(price).toHaveText("44");
  await player.drop("crystal-mine.yaml", mine.replace("{crystals: 30}", "{<b>cristals: 1}"));
  await expect(page.getByRole("dialog")).toContainText(/crystal-mine.yaml:\d+:\d+[^]*<b>cristals/);
  await player.screenshot("bad-data");
  await player.press("Close");
  await page.reload();
  await expect(price).toHaveText("44");
  await expect(page.locator(".clock time")).toHaveText("Day 1, 09:00");
});
