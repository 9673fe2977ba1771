// Plays whole games with only clicks and keys.

import { expect } from "@playwright/test";
import { test } from "./player";

test("from a new brisk dungeon, a crafted trap hits an invader", async ({ player, page }) => {
  await player.beginAtPace("brisk");
  await expect(page.getByTestId("hint")).toContainText("Build a Crystal Mine");
  await player.screenshot("dungeon-new");
  const staff = async (tile: [number, number], ...kinds: string[]): Promise<void> => {
    await player.click(tile);
    await player.press(/^Door to/);
    for (const kind of kinds) await player.press(`Add ${kind}`);
  };
  await player.build("Crystal Mine", [11, 8]);
  await player.build("Mushroom Grove", [8, 11]);
  await player.build("Shadow Library", [8, 5]);
  await player.press("+1 hour", 4);
  await staff([11, 8], "Kobold", "Kobold");
  await staff([9, 11], "Goblin");
  await staff([8, 7], "Goblin");
  await expect(page.locator("[data-stock=crystals]")).toContainText("/h");

  await player.click([9, 9]);
  await player.saveUpFor("Greater Monument");
  await player.tab("Research");
  await player.saveUpFor("Trap Engineering");
  await player.build("Trap Workshop", [3, 9]);
  await player.press("+1 day");
  await player.build("Hallway", [3, 9], [9, 9]);
  await player.tab("Folk");
  await player.saveUpFor(/^Goblin \d+ (Crystals|Food|Gold)/);
  await player.press("+1 hour", 3);
  await player.click([3, 9]);
  await player.press("Add Goblin");
  for (let traps = 0; traps < 3; traps++) await player.saveUpFor("Make Pit Trap");
  await player.screenshot("dungeon-workshop");
  await player.press("+1 day");
  await player.tab("Defence");
  for (const x of [5, 6, 7]) {
    await player.press(/Pit Trap ×/);
    await player.click([x, 9]);
  }
  await expect(page.locator("[data-trap=pit-trap]")).toHaveCount(3);

  while (!(await player.journalLines("invasion-began").count())) await player.press("+1 day");
  await page.keyboard.press("2");
  await expect(player.journalLines("struck").filter({ hasText: "Pit Trap hits" }).first()).toBeVisible({
    timeout: 30_000,
  });
  await player.screenshot("dungeon-invasion");
});

test("from a new farm, the tutorial is finished and a siege is won", async ({ player, page }) => {
  await player.begin("farm", 3);
  const hint = async (text: string): Promise<void> => expect(page.getByTestId("hint")).toContainText(text);
  const sow = async (tile: [number, number], seed: string): Promise<void> => {
    await player.build("Zombie Plot", tile);
    await player.click(tile);
    await player.press(`Plant ${seed}`);
    await player.press(/^Water/);
  };
  await hint("Walk out");
  await page.keyboard.press("a");
  await page.keyboard.press("p");
  await hint("Build a Zombie Plot");
  await sow([9, 11], "Shambler");
  await hint("Harvest it");
  await player.saveUpFor("Harvest", "+1 hour");
  await player.tab("Horde");
  await page.locator("[data-pick]").click();
  await player.press("Pet");
  await player.press("Feed");
  await hint("second plot");
  await sow([10, 11], "Runner");
  await player.screenshot("farm-growing");
  await player.press("Sleep");
  await player.saveUpFor("Harvest", "+1 hour");
  await hint("third plot");
  await player.tab("Shop");
  await player.press("Buy Shambler Seed");
  await sow([11, 11], "Shambler");
  await player.saveUpFor("Harvest", "+1 hour");
  await hint("Millbrook");
  await player.tab("World");
  await player.screenshot("farm-world");
  await player.press("Besiege Millbrook");
  await page.keyboard.press("3");
  await expect(page.locator(".float").first()).toBeAttached({ timeout: 30_000 });
  await player.screenshot("farm-battle");
  await page.keyboard.press("4");
  await expect(page.getByTestId("last-battle")).toContainText("Victory at Millbrook", { timeout: 60_000 });
  await expect(page.getByTestId("hint")).toBeHidden();
});
