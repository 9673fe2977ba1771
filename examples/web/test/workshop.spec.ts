// Tests the Trap Workshop through the page.

import { expect } from "@playwright/test";
import { Dungeon, type dungeon } from "blunderdark";
import { type Player, test } from "./player";

const READY: dungeon.Setup = {
  pace: "brisk",
  quiet: true,
  resources: { crystals: "500", gold: "200" },
  altarUpgrades: ["greater-monument"],
  research: ["trap-engineering"],
};
const BUILT: dungeon.Setup = {
  ...READY,
  rooms: [{ kind: "trap-workshop", at: [3, 9], as: "shop" }],
  hallways: [{ from: "shop", to: "altar", as: "hall" }],
};

async function begin(player: Player, setup: dungeon.Setup): Promise<void> {
  await player.begin("dungeon");
  await player.open("workshop.json", (await Dungeon.open({ setup })).save());
}

test("it needs four free tiles, and is drawn with its sprite", async ({ player, page }) => {
  await begin(player, READY);
  await player.tab("Build");
  await player.press("Trap Workshop");
  await player.click([7, 7]);
  await expect(page.getByRole("status")).toContainText("[8, 8] is taken by Altar");
  await expect(page.locator(".ghost.refused")).toBeVisible();
  await player.screenshot("dungeon-refused");
  await player.click([6, 8]);
  const room = page.locator("[data-room=trap-workshop-1]");
  await expect(room.locator("path").first()).toHaveAttribute("d", "M6 8h1v1h-1zM7 8h1v1h-1zM6 9h1v1h-1zM7 9h1v1h-1z");
  await expect(room.locator("[data-sprite=gear]")).toBeVisible();
});

test("its recipes have prices, need a worker and fill the inventory", async ({ player, page }) => {
  await begin(player, BUILT);
  await player.click([3, 9]);
  await player.button("Make Pit Trap").hover();
  await expect(page.getByRole("tooltip")).toContainText("Nobody works in Shop");
  await expect(player.button("Make Pit Trap")).toBeDisabled();
  await player.press("Add Goblin");
  for (const [trap, crystals] of Object.entries({ Pit: "10", Spike: "15", Alarm: "8" })) {
    await expect(player.button(`Make ${trap} Trap`).getByLabel("Crystals")).toHaveText(crystals);
    await player.press(`Make ${trap} Trap`);
  }
  await expect(page.locator("[data-stock=crystals] b")).toHaveText("467");
  await player.press("+1 day", 2);
  await player.tab("Defence");
  await expect(page.getByTestId("inventory").getByRole("button")).toHaveText([
    /Alarm Trap ×1/,
    /Pit Trap ×1/,
    /Spike Trap ×1/,
  ]);
});

test("its queue shows progress, and a second worker speeds it up", async ({ player, page }) => {
  await begin(player, BUILT);
  await player.click([3, 9]);
  await player.press("Add Goblin");
  await player.press("Make Pit Trap", 2);
  const bars = page.getByTestId("queue").getByRole("progressbar");
  const afterAnHour = async (): Promise<number> => {
    await player.press("+1 hour");
    return Number(await bars.first().getAttribute("value"));
  };
  await expect(bars).toHaveCount(2);
  const alone = await afterAnHour();
  await player.press("Add Goblin");
  await expect(page.getByRole("tabpanel")).toContainText("Staff 2 of 2");
  await expect(player.button("Add Kobold")).toBeDisabled();
  expect(alone).toBeGreaterThan(0);
  // Staffing goes from 1 to 1.5, and Goblins work better in company.
  expect((await afterAnHour()) - alone).toBeGreaterThanOrEqual(1.5 * alone);
  await expect(bars.last()).toHaveAttribute("value", "0");
});

test("a hallway tile takes one trap, which shows on the map", async ({ player, page }) => {
  await begin(player, { ...BUILT, traps: [{ kind: "pit-trap" }, { kind: "pit-trap" }] });
  await player.tab("Defence");
  await player.press("Pit Trap ×2");
  await player.click([6, 9]);
  await player.press("Pit Trap ×1");
  await player.click([6, 9]);
  await expect(page.getByRole("status")).toContainText("[6, 9] is taken by Pit Trap");
  await expect(page.locator("[data-trap=pit-trap] [data-sprite=pit]")).toHaveCount(1);
});
