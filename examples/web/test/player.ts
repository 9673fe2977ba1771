// A player's hands and eyes.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { dungeon } from "blunderdark";

export class Player {
  constructor(readonly page: Page) {}

  async begin(game: string, seed = 1): Promise<void> {
    await this.page.goto(`/?game=${game}&seed=${seed}`);
    await expect(this.page.getByRole("tablist")).toBeVisible();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name }).first();
  }

  async press(name: string | RegExp, times = 1): Promise<void> {
    for (let time = 0; time < times; time++) await this.button(name).click();
  }

  /** Skips until a button can be pressed, and presses it. */
  async saveUpFor(name: string | RegExp, skip = "+1 day"): Promise<void> {
    for (let skips = 0; skips < 40 && !(await this.button(name).isEnabled()); skips++) await this.press(skip);
    await this.press(name);
  }

  async hover([x, y]: dungeon.Tile): Promise<[number, number]> {
    const point = await this.page.getByRole("application").evaluate(
      (map: SVGSVGElement, middle) =>
        DOMPoint.fromPoint(middle)
          .matrixTransform(map.getScreenCTM() ?? undefined)
          .toJSON() as DOMPoint,
      { x: x + 0.5, y: y + 0.5 },
    );
    await this.page.mouse.move(point.x, point.y);
    return [point.x, point.y];
  }

  async click(...tiles: dungeon.Tile[]): Promise<void> {
    for (const tile of tiles) await this.page.mouse.click(...(await this.hover(tile)));
  }

  async build(name: string, ...tiles: dungeon.Tile[]): Promise<void> {
    await this.tab("Build");
    await this.saveUpFor(name);
    await this.click(...tiles);
    await expect(this.page.getByRole("status")).toBeHidden();
  }

  async open(name: string, content: string | Buffer): Promise<void> {
    await this.tab("Game");
    await this.page
      .getByLabel("Open a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await expect(this.page.getByRole("alert")).toContainText(`${name} is open.`);
  }

  async hash(): Promise<string> {
    await this.tab("Game");
    return this.page.getByTestId("hash").innerText();
  }

  /** The lines of the journal that tell of a kind of event. */
  told(event: string): Locator {
    return this.page.locator(`[data-event=${event}]`);
  }

  /** With SCREENSHOTS set to a folder, it keeps a picture there. */
  async look(name: string): Promise<void> {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}

/** Any error on the page fails the test. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
