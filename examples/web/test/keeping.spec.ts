// Tests the slots of stored games, and that every action that replaces a game can be undone.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Dungeon, Farm } from "blunderdark";
import { test } from "./player";

for (const [game, Game, bot, hour] of [
  ["dungeon", Dungeon, "terror-lord", 60],
  ["farm", Farm, "farmer", 300],
] as const) {
  test(`${game}: a reload keeps the bot, the journal and the clock`, async ({ player, page }) => {
    await page.clock.setFixedTime(1e12);
    await player.begin(game);
    await player.tab("Game");
    await page.getByLabel("Bot").selectOption(bot);
    await player.press("+1 day");
    const journal = page.getByLabel("Journal").getByRole("listitem");
    const [lines, hash] = [await journal.allInnerTexts(), await player.hash()];
    expect(lines.length).toBeGreaterThan(3);
    for (const speed of ["16×", "Pause"]) {
      await player.press(speed);
      await page.reload();
      await expect(player.button(speed)).toHaveAttribute("aria-pressed", "true");
      expect(await player.hash()).toBe(hash);
      await expect(page.getByLabel("Bot")).toHaveValue(bot);
      expect(await journal.allInnerTexts()).toEqual(lines);
    }
  });

  test(`${game}: going back in time, a file and a new game each leave a backup with its log`, async ({
    player,
    page,
  }) => {
    await player.begin(game);
    await player.press("+1 hour", 3);
    const [hash, log, other] = [await player.hash(), await player.log(), await Game.open({ seed: "9" })];
    other.step([{ wait: "5h" }]);
    const goBack = async (): Promise<void> => {
      await page.getByLabel("Timeline").fill(String(hour));
      await player.press("Play on from here");
      await expect(player.button("Back to the present")).toBeDisabled();
    };
    const beginAnew = async (): Promise<void> => {
      await player.press("New game");
      await player.answer("Begin");
    };
    for (const [deed, date, act] of [
      ["going back to Day 1, 09:00", "Day 1, 09:00", goBack],
      ["opening other.json", "Day 1, 13:00", () => player.open("other.json", other.save())],
      ["opening other.jsonl", "Day 1, 13:00", () => player.open("other.jsonl", other.log())],
      ["a new game", "Day 1, 08:00", beginAnew],
    ] as const) {
      await act();
      await expect(player.date).toHaveText(date);
      await player.waitUntilStored();
      await page.reload();
      await expect(player.date).toHaveText(date);
      await player.openSlot("backup", `Before ${deed}`);
      expect([await player.hash(), await player.log()]).toEqual([hash, log]);
    }
  });
}

test("while the player looks at the past, it is the present that is kept", async ({ player, page }) => {
  await player.begin("dungeon");
  await player.press("+1 hour", 3);
  const hash = await player.hash();
  await page.getByLabel("Timeline").fill("60");
  await page.getByLabel("Bot").selectOption("terror-lord");
  await page.reload();
  expect(await player.hash()).toBe(hash);
  await expect(page.getByLabel("Bot")).toHaveValue("terror-lord");
});

test("a named slot is saved, replaced, opened and deleted, and its name stays text", async ({ player, page }) => {
  const name = "<b>Früh</b> & 夜";
  await player.begin("dungeon");
  await player.press("+1 hour");
  await player.saveAs(name);
  await player.press("+1 hour");
  await player.saveAs(` ${name} `);
  await player.press("+1 hour");
  await page.reload();
  await expect(await player.slots("named")).toContainText([`${name}Day 1, 10:00`]);
  await player.openSlot("named", name);
  await expect(player.date).toHaveText("Day 1, 10:00");
  await player.openSlot("backup", `Earlier save of ${name}`);
  await expect(player.date).toHaveText("Day 1, 09:00");
  await player.screenshot("slots");
  const named = await player.slots("named");
  await named.getByRole("button", { name: "Delete" }).click();
  await named.getByRole("button", { name: "Delete: sure?" }).click();
  await expect(named).toHaveCount(0);
  await page.reload();
  await expect(await player.slots("backup")).toHaveCount(3);
  await expect(named).toHaveCount(0);
});

test("there is an autosave every five minutes, and the last five stay", async ({ player, page }) => {
  await page.clock.setFixedTime(1e12);
  await player.begin("dungeon");
  const autosaves = await player.slots("autosave");
  await expect(autosaves).toHaveCount(1);
  for (let hour = 1; hour <= 12; hour++) {
    await page.clock.setFixedTime(1e12 + hour * 150_000);
    await player.press("+1 hour");
    await player.waitUntilStored();
    await expect(autosaves.first()).toContainText(`Day 1, ${String(8 + hour - (hour % 2)).padStart(2, "0")}:00`);
  }
  await expect(autosaves).toContainText([20, 18, 16, 14, 12].map((hour) => `Day 1, ${hour}:00`));
  await expect(autosaves).toHaveCount(5);
  await player.openSlot("autosave", "Day 1, 14:00");
  await expect(player.date).toHaveText("Day 1, 14:00");
});

test("everything that the Game tab exports opens again", async ({ player, page }) => {
  await player.begin("dungeon");
  await player.drop("bat-roost.yaml", readFileSync("../patches/bat-roost.yaml", "utf8"));
  await player.build("Bat Roost", [11, 8]);
  await player.press("+1 hour");
  await player.saveAs("Bats");
  const hash = await player.hash();
  const files = {
    "a.json": await player.download(player.button("Export game")),
    "b.json": await player.download((await player.slots("named")).getByRole("button", { name: "Export" })),
    "c.json": await player.download(player.button("Export save")),
    "d.jsonl": await player.download(player.button("Export log")),
  };
  // The first file brings its edited data to a browser that has never seen it.
  await player.outside(
    () => new Promise((resolve) => (indexedDB.deleteDatabase("blunderdark").onsuccess = resolve)),
    null,
  );
  await player.begin("dungeon");
  await expect(page.getByRole("tabpanel")).not.toContainText("Bat Roost");
  for (const [name, text] of Object.entries(files)) {
    await player.press("+1 hour");
    await player.open(name, text);
    expect(await player.hash()).toBe(hash);
  }
  await player.pick("later.json", files["a.json"].replace('"version":2', '"version":3'));
  await expect(player.dialog).toContainText("a later release kept it");
});
