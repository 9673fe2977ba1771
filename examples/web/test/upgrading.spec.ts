// Tests importing the games that release 0.1 stored in local storage. The expected figures are those that it showed.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { type Player, test } from "./player";

const AT = 1_700_000_000_000;
const fixture = (name: string): string => readFileSync(`test/kept/v1/${name}.json`, "utf8");
const commands = (log: string): string[] =>
  log.split("\n").filter((line, nth) => nth > 0 && line && !line.startsWith('{"checkpoint"'));
const localKeys = (page: Page): Promise<string[]> => page.evaluate(() => Object.keys(localStorage));

/** The corrected rules play these games' logs differently, so the page must say that the history, and only that, is lost. */
async function acceptDroppedHistory(player: Player): Promise<void> {
  await expect(player.dialog.locator(".notes .bad")).toHaveAttribute("data-note", "history-dropped");
  await player.answer("Close");
}

const PINS = [
  {
    file: "dungeon-late",
    date: "Day 135, 08:00",
    speed: "Pause",
    stocks: { corruption: "38,264", gold: "1,167", research: "75,001" },
    shown: ["Build", /Crystal Mine/],
  },
  {
    file: "dungeon-edited",
    date: "Day 17, 08:00",
    speed: "4×",
    stocks: { essence: "15", gold: "557", research: "3,762" },
    shown: ["Build", /Bat Roost\s*20\s*Crystal Mine\s*61\.6/],
  },
  {
    file: "farm-season",
    date: "Day 15, 06:00",
    speed: "Pause",
    stocks: { "dark-coins": "365", meat: "11", "rotten-wood": "22" },
    shown: ["Horde", /Bob[^]*Dash[^]*Moe/],
  },
  {
    file: "farm-edited",
    date: "Day 16, 06:00",
    speed: "1×",
    stocks: { "dark-coins": "379", meat: "25", "soul-essence": "4" },
    shown: ["Shop", /Buy Shambler Seed\s*13/],
  },
] as const;

for (const { file, date, speed, stocks, shown } of PINS) {
  test(`${file} of release 0.1 is taken over, and its original is kept`, async ({ player, page }) => {
    const [game = "", text] = [file.split("-")[0], fixture(file)];
    await page.clock.setFixedTime(AT);
    await player.writeLegacyGame(game, text);
    await player.begin(game);
    await acceptDroppedHistory(player);
    await player.waitUntilStored();
    expect(await localKeys(page)).toEqual([]);

    await player.begin(game);
    await expect(player.date).toHaveText(date);
    await expect(page.getByRole("button", { name: speed, exact: true })).toHaveAttribute("aria-pressed", "true");
    for (const [id, amount] of Object.entries(stocks)) {
      await expect(page.locator(`[data-stock=${id}] b`)).toHaveText(amount);
    }
    if (game === "dungeon") {
      await player.tab("Glory");
      await expect(page.getByRole("tabpanel")).toContainText("the Brisk pace");
    }
    await player.tab(shown[0]);
    await expect(page.getByRole("tabpanel")).toContainText(shown[1]);
    expect(commands(await player.log())).toEqual([]);
    const original = (await player.slots("backup")).filter({ hasText: "Kept by release 0.1" });
    expect(await player.download(original.getByRole("button", { name: "Export" }))).toBe(text);
  });
}

test("the time since release 0.1 last ran is caught up", async ({ player, page }) => {
  await page.clock.setFixedTime(AT + 3_600_000);
  await player.writeLegacyGame("farm", fixture("farm-edited"));
  await player.begin("farm");
  await expect(player.date).toHaveText("Day 18, 06:00");
});

test("a game that release 0.1 set aside or offered for download opens again", async ({ player, page }) => {
  await player.writeLegacyGame("dungeon.unreadable", fixture("dungeon-late"));
  await player.begin("dungeon");
  await player.openSlot("backup", "Set aside by release 0.1");
  await acceptDroppedHistory(player);
  await expect(player.date).toHaveText("Day 135, 08:00");
  expect(await localKeys(page)).toEqual([]);
  // Chromium stores a value of over 64 KB by a slower route, and this one is still written as the page closes.
  const reloaded = page.waitForEvent("load");
  await player.button("+1 hour").evaluate((button: HTMLElement) => {
    button.click();
    setTimeout(() => {
      button.click();
      location.reload();
    });
  });
  await reloaded;
  await expect(player.date).toHaveText("Day 135, 10:00");
  await player.open("blunderdark.dungeon.json", `\ufeff${fixture("dungeon-edited")}\r\n`);
  await acceptDroppedHistory(player);
  await expect(player.date).toHaveText("Day 17, 08:00");
  await expect(page.getByRole("tabpanel")).toContainText("bat-roost.yaml");
});

test("a later game in local storage doesn't displace the one that is kept", async ({ player }) => {
  await player.begin("farm");
  await player.press("+1 hour");
  await player.waitUntilStored();
  await player.writeLegacyGame("farm", fixture("farm-season"));
  await player.begin("farm");
  await expect(player.date).toHaveText("Day 1, 09:00");
  await expect(await player.slots("backup")).toContainText(["Kept by release 0.1"]);
});

test("with a full store, a game of release 0.1 plays and stays in local storage until it fits", async ({
  player,
  page,
}) => {
  const text = fixture("farm-season");
  await player.writeLegacyGame("farm", text);
  await player.limitStore(1);
  await player.begin("farm");
  await expect(player.date).toHaveText("Day 15, 06:00");
  await expect(page.getByTestId("not-kept")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("blunderdark.farm"))).toBe(text);
  await player.limitStore();
  await player.begin("farm");
  await expect(player.date).toHaveText("Day 15, 06:00");
  expect(await localKeys(page)).toEqual([]);
});

test("an unreadable game of 2.7 million characters is set aside once, unchanged", async ({ player, page }) => {
  const text = `{"version":1,"save":"${"x".repeat(2_700_000)}`;
  await player.writeLegacyGame("farm", text);
  await player.begin("farm");
  await expect(player.dialog).toContainText("Your game can't be opened");
  await player.answer("Close");
  await player.press("+1 hour");
  await player.waitUntilStored();
  await player.begin("farm");
  await expect(player.date).toHaveText("Day 1, 09:00");
  await expect(page.getByRole("dialog")).toBeHidden();
  const original = await player.slots("backup");
  expect((await player.download(original.getByRole("button", { name: "Export" }))) === text).toBe(true);
});
