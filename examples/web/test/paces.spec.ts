// Tests the dungeon's paces, and losing a game.

import { expect } from "@playwright/test";
import { Dungeon } from "blunderdark";
import { test } from "./player";

test("a new dungeon is standard, unless the player chooses brisk", async ({ player, page }) => {
  await player.begin("dungeon");
  await player.tab("Glory");
  await expect(page.getByRole("tabpanel")).toContainText("the Standard pace");
  await player.beginAtPace("brisk", 7);
  await player.waitUntilStored();
  expect(await player.hash()).toBe((await Dungeon.open({ seed: "7", setup: { pace: "brisk" } })).hash());
  await player.tab("Glory");
  await expect(page.getByRole("tabpanel")).toContainText("the Brisk pace");
});

// A Kobold in a Mine beside the Altar makes 7.8 Crystals an hour as written, and 7.8 x 24 / 125 = 1.4976 a day at standard.
for (const [pace, rate] of [
  ["brisk", "7.8/h"],
  ["standard", "1.5/day"],
] as const) {
  test(`at ${pace}, a Mine's rate reads ${rate}`, async ({ player, page }) => {
    const game = await Dungeon.open({
      setup: { pace, rooms: [{ kind: "crystal-mine", at: [11, 8], as: "mine" }], doors: [["mine", "altar"]] },
    });
    game.step([{ assign: { who: "kobold-1", to: "mine" } }]);
    await player.begin("dungeon");
    await player.open("mine.json", game.save());
    await expect(page.locator("[data-stock=crystals]")).toContainText(`+${rate}`);
    await player.click([11, 8]);
    await expect(page.getByRole("tabpanel")).toContainText(`Crystals ${rate}`);
  });
}

test("a dungeon that is never defended is lost, and says so", async ({ player, page }) => {
  const game = await Dungeon.open({ seed: "1" });
  game.step([{ wait: "365d" }], { only: [] });
  await player.begin("dungeon");
  await player.open("idle.json", game.save());
  await expect(page.getByRole("banner")).toContainText("Lost: Overrun");
  await expect(page.getByTestId("hint")).toContainText("The dungeon is lost");
  await player.tab("Defence");
  await expect(page.getByRole("tabpanel")).toContainText("Disgrace");
  await player.tab("Build");
  await expect(player.button("Crystal Mine")).toBeDisabled();
  await player.screenshot("dungeon-lost");
});
