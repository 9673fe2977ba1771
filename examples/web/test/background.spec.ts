// Tests hidden tabs, in a browser that really throttles and freezes them. These tests use Puppeteer, because
// Playwright makes every page believe that it is in the foreground, and has no setting to turn that off.

import { expect, test as base } from "@playwright/test";
import { Dungeon, Farm } from "blunderdark";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { executablePath } from "../playwright.config";

declare global {
  interface Window {
    /** The value that the mocked `Date.now` returns. The timers are not mocked. */
    time: number;
    wasFrozen?: boolean;
  }
}

const [NOW, MINUTE] = [1e12, 60_000];

const test = base.extend<{ chromium: Browser }>({
  chromium: async ({ launchOptions }, use) => {
    const browser = await puppeteer.launch({
      executablePath,
      defaultViewport: { width: 1360, height: 860 },
      ignoreDefaultArgs: [
        "--disable-background-timer-throttling",
        "--disable-backgrounding-occluded-windows",
        "--disable-renderer-backgrounding",
      ],
      args: [
        ...(launchOptions.args ?? []),
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        "--disable-component-update",
      ],
    });
    await use(browser);
    await browser.close();
  },
});

async function begin(browser: Browser, url: string, time: number): Promise<Page> {
  const page = await browser.newPage();
  await page.evaluateOnNewDocument((start) => {
    window.time = start;
    Date.now = () => window.time;
    document.addEventListener("freeze", () => (window.wasFrozen = true));
  }, time);
  await page.goto(url);
  await page.waitForSelector("[role=tablist]");
  return page;
}

const press = (page: Page, name: string): Promise<void> => page.locator(`button::-p-text("${name}")`).click();
const textOf = (page: Page, selector: string): Promise<string | undefined> =>
  page.evaluate((it) => document.querySelector(it)?.textContent, selector);

async function timeFourTimers(): Promise<number> {
  const start = performance.now();
  for (let timer = 0; timer < 4; timer++) await new Promise((resolve) => setTimeout(resolve, 100));
  return performance.now() - start;
}

async function hide(browser: Browser, page: Page): Promise<void> {
  await (await browser.newPage()).bringToFront();
  await expect.poll(() => page.evaluate(() => document.visibilityState)).toBe("hidden");
}

// Ten minutes are 2 game hours in the dungeon and 8 on the farm. The farm counts 3 days at most for one absence.
for (const [game, Game, minutes, wait, date] of [
  ["dungeon", Dungeon, 10, "2h", "Day 1, 10:00"],
  ["farm", Farm, 10, "8h", "Day 1, 16:00"],
  ["farm", Farm, 240, "3d", "Day 4, 08:00"],
] as const) {
  test(`${game}: ${minutes} minutes in a throttled and frozen tab count as they do with the tab closed`, async ({
    chromium,
    baseURL,
  }) => {
    const page = await begin(chromium, `${String(baseURL)}/?game=${game}&seed=7`, NOW);
    await press(page, "16×");
    await hide(chromium, page);
    // The browser wakes the page now and then, which must not split the absence in two.
    await page.evaluate((halfway) => (window.time = halfway), NOW + (minutes / 2) * MINUTE);
    // In the foreground these timers would take 0.4 s. A hidden tab is woken at most once a second.
    await expect.poll(() => page.evaluate(timeFourTimers)).toBeGreaterThan(2500);
    await page.evaluate(
      (end) => {
        document.addEventListener("freeze", () => (window.time = end));
      },
      NOW + minutes * MINUTE,
    );
    const devTools = await page.createCDPSession();
    await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
    await devTools.send("Page.setWebLifecycleState", { state: "active" });
    expect(await page.evaluate(() => window.wasFrozen)).toBe(true);
    await page.bringToFront();
    await expect.poll(() => textOf(page, "dialog")).toContain(`Day 1, 08:00 → ${date}`);
    await press(page, "Close");
    await press(page, "Game");
    const closed = await Game.open({ seed: "7" });
    closed.step([{ wait }]);
    await expect.poll(() => textOf(page, "[data-testid=hash]")).toBe(closed.hash());
  });
}

test("a new tab takes the game from a frozen one, with the time that it was hidden", async ({ chromium, baseURL }) => {
  const url = `${String(baseURL)}/?game=farm&seed=7`;
  const old = await begin(chromium, url, NOW);
  await press(old, "1×");
  await press(old, "+1 hour");
  await hide(chromium, old);
  const devTools = await old.createCDPSession();
  await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  const newer = await begin(chromium, url, NOW + 10 * MINUTE);
  await expect.poll(() => textOf(newer, "dialog")).toContain("Day 1, 09:00 → Day 1, 17:00");
  await press(newer, "Close");
  await press(newer, "+1 hour");
  await devTools.send("Page.setWebLifecycleState", { state: "active" });
  await old.bringToFront();
  expect(await old.evaluate(() => window.wasFrozen)).toBe(true);
  await expect.poll(() => textOf(old, "h2")).toBe("This game has moved to a newer tab");
  await Promise.all([old.waitForNavigation(), press(old, "Play here instead")]);
  await expect.poll(() => textOf(old, ".clock time")).toBe("Day 1, 18:00");
});
