// Tests catching up after a closed tab or a sleeping machine. `background.spec.ts` covers hidden tabs.

import { expect } from "@playwright/test";
import { Dungeon, Farm } from "blunderdark";
import { test } from "./player";

const [NOW, HOUR] = [1e12, 3_600_000];

// An hour away is 12 game hours in the dungeon, and two game days on the farm.
for (const [game, Game, wait, afterOne, afterTwo] of [
  ["dungeon", Dungeon, "12h", "Day 1, 20:00", "Day 2, 08:00"],
  ["farm", Farm, "2d", "Day 3, 08:00", "Day 5, 08:00"],
] as const) {
  test(`${game}: an hour away is caught up exactly, and so is the next while its summary is open`, async ({
    player,
    page,
  }) => {
    await page.clock.setFixedTime(NOW);
    await player.begin(game, 7);
    await player.press("1×");
    for (const [hours, date] of [afterOne, afterTwo].entries()) {
      await player.outside(() => null, null);
      await page.clock.setFixedTime(NOW + (hours + 1) * HOUR);
      await player.begin(game, 7);
      await expect(player.dialog).toContainText("While you were away");
      await expect(player.date).toHaveText(date);
    }
    await player.screenshot(`${game}-away`);
    await player.answer("Close");
    await expect(player.button("1×")).toHaveAttribute("aria-pressed", "true");
    const watched = await Game.open({ seed: "7" });
    watched.step([{ wait }, { wait }]);
    expect(await player.hash()).toBe(watched.hash());
  });

  test(`${game}: a sleep passes before Pause is pressed, and a paused game sleeps too`, async ({ player, page }) => {
    // The page's timers stand still, as on a machine that has only just woken.
    await page.clock.install({ time: NOW - HOUR });
    await player.begin(game, 7);
    await page.clock.pauseAt(NOW);
    await page.clock.setSystemTime(NOW + HOUR);
    await player.press("1×");
    await expect(player.date).toHaveText("Day 1, 08:00");
    await page.clock.setSystemTime(NOW + 2 * HOUR);
    await player.press("Pause");
    await expect(player.date).toHaveText(afterOne);
  });
}

test("a click on the map on waking comes after the absence", async ({ player, page }) => {
  await page.clock.install({ time: NOW - HOUR });
  await player.begin("farm", 7);
  await page.clock.pauseAt(NOW);
  await player.press("1×");
  await page.clock.setSystemTime(NOW + HOUR);
  await player.click([9, 11]);
  await player.answer("Close");
  const watched = await Farm.open({ seed: "7" });
  expect(watched.step([{ offline: "2d" }, { walk: [9, 11] }]).counts.walking).toBeGreaterThan(0);
  expect(await player.hash()).toBe(watched.hash());
});

test("a gap of a minute or less counts in full, and a clock that is set back counts nothing", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(NOW);
  await player.begin("farm");
  await player.press("1×");
  // A game minute is 1.25 s.
  for (const [seconds, date] of [
    [2.5, "Day 1, 08:02"],
    [52.5, "Day 1, 08:42"],
    [-3600, "Day 1, 08:42"],
    [-3595, "Day 1, 08:46"],
  ] as const) {
    await page.clock.setFixedTime(NOW + seconds * 1000);
    await player.press("1×");
    await expect(player.date).toHaveText(date);
  }
});
