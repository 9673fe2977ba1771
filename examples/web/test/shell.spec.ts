// Saves, logs, time away and edited data.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { Dungeon, Farm } from "blunderdark";
import { test } from "./player";

const CLI = process.env.BLUNDERDARK ?? "../../target/debug/blunderdark";

function replayed(...words: string[]): string {
  return (JSON.parse(execFileSync(CLI, ["replay", ...words, "--json"]).toString()) as { hash: string }).hash;
}

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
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

for (const [game, Game, wait] of [
  ["dungeon", Dungeon, "12h"],
  ["farm", Farm, "2d"],
] as const) {
  test(`${game}: an hour away is caught up exactly, and summed up`, async ({ player, page }) => {
    await page.clock.setFixedTime(1e12);
    await player.begin(game, 7);
    await player.press("1×");
    await page.goto("/assets/none.txt").catch(() => null);
    await page.clock.setFixedTime(1e12 + 3_600_000);
    await player.begin(game, 7);
    await expect(page.getByRole("dialog")).toContainText("While you were away");
    await player.look(`${game}-away`);
    await player.press("Close");
    const watched = await Game.open({ seed: "7" });
    watched.step([{ wait }]);
    expect(await player.hash()).toBe(watched.hash());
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
  await player.look("dungeon-late");
});

test("dropped YAML changes the running game, and bad YAML leaves it as it was", async ({ player, page }) => {
  await player.begin("dungeon");
  await player.press("+1 hour");
  const price = player.button("Crystal Mine").getByLabel("Crystals");
  const mine = readFileSync("../../gamedata/dungeon/rooms/crystal-mine.yaml", "utf8");
  await drop(
    page,
    "crystal-mine.yaml",
    `\ufeff${mine.replace("{crystals: 30}", "{crystals: 44}").replaceAll("\n", "\r\n")}`,
  );
  await expect(price).toHaveText("44");
  await drop(page, "crystal-mine.yaml", mine.replace("{crystals: 30}", "{<b>cristals: 1}"));
  await expect(page.getByRole("dialog")).toContainText(/crystal-mine.yaml:\d+:\d+[^]*<b>cristals/);
  await player.look("bad-data");
  await player.press("Close");
  await page.reload();
  await expect(price).toHaveText("44");
  await expect(page.locator(".clock time")).toHaveText("Day 1, 09:00");
});

test("a kept game that can't be opened is set aside, not lost", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem("blunderdark.farm", "{torn"));
  await player.begin("farm");
  await expect(page.getByRole("dialog")).toContainText("can't be opened");
  expect(await page.evaluate(() => localStorage.getItem("blunderdark.farm.unreadable"))).toBe("{torn");
});
