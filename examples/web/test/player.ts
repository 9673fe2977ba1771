// A page object, through which the tests operate and read the page as a player would.

import { readFile } from "node:fs/promises";
import { test as base, type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import type { dungeon } from "blunderdark";

export class Player {
  #devTools: CDPSession | undefined;

  constructor(readonly page: Page) {}

  async begin(game: string, seed = 1): Promise<void> {
    await this.page.goto(`/?game=${game}&seed=${seed}`);
    await expect(this.page.getByRole("tablist")).toBeVisible();
  }

  /** Starts a new dungeon from the Game tab. */
  async beginAtPace(pace: string, seed = 1): Promise<void> {
    await this.begin("dungeon");
    await this.tab("Game");
    await this.press("New game");
    await this.dialog.getByLabel("Seed").fill(String(seed));
    await this.dialog.getByLabel("Pace").selectOption(pace);
    await this.answer("Begin");
    await expect(this.page.getByRole("alert")).toContainText("is under Backups");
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

  /** Skips time until a button is enabled, and then presses it. */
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

  /** Chooses a file in the file picker, without checking that it opens. */
  async pick(name: string, content: string | Buffer): Promise<void> {
    await this.tab("Game");
    await this.page
      .getByLabel("Open a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async open(name: string, content: string | Buffer): Promise<void> {
    await this.pick(name, content);
    await expect(this.page.getByRole("alert")).toContainText(`${name} is open.`);
    await this.closeNotes();
  }

  /** Closes the dialog of notes if it is open. Only a file from an earlier release opens with notes. */
  async closeNotes(): Promise<void> {
    const notes = this.page.getByRole("dialog").filter({ hasText: "The game is open, with these notes" });
    if (await notes.isVisible()) await notes.getByRole("button", { name: "Close" }).click();
  }

  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  }

  /** Presses a button, and returns the text of the file that it downloads. */
  async download(button: Locator): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await file.path(), "utf8");
  }

  async log(): Promise<string> {
    await this.tab("Game");
    return this.download(this.button("Export log"));
  }

  get date(): Locator {
    return this.page.locator(".clock time");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  async answer(name: string): Promise<void> {
    await this.dialog.getByRole("button", { name, exact: true }).click();
  }

  /** Waits until the page says that it has stored the game up to the date that it shows. */
  async waitUntilStored(): Promise<void> {
    await this.tab("Game");
    await expect(this.page.getByTestId("kept")).toContainText(`up to ${await this.date.innerText()}`);
  }

  /** Expands the lists of saved games, and returns the rows of one kind. */
  async slots(kind: "named" | "autosave" | "backup"): Promise<Locator> {
    await this.tab("Game");
    for (const list of await this.page.getByRole("tabpanel").locator("details").all()) {
      if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
    }
    return this.page.locator(`[data-slot=${kind}]`);
  }

  async openSlot(kind: "named" | "autosave" | "backup", name: string): Promise<void> {
    const row = (await this.slots(kind)).filter({ hasText: name }).first();
    const whole = await row.locator("b").innerText();
    await row.getByRole("button", { name: "Open" }).click();
    await expect(this.page.getByRole("alert")).toContainText(`${whole} is open.`);
    await this.closeNotes();
  }

  async saveAs(name: string): Promise<void> {
    await this.tab("Game");
    await this.page.getByLabel("Name").fill(name);
    await this.page.keyboard.press("Enter");
    await expect(this.page.getByLabel("Name")).toHaveValue("");
  }

  /** Runs a function on an empty page of the same site, where the game is not running. */
  async outside<Arg>(work: (arg: Arg) => unknown, arg: Arg): Promise<void> {
    await this.page.route("/empty", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await this.page.goto("/empty");
    await this.page.evaluate(work as (arg: unknown) => unknown, arg);
  }

  /** Leaves the page, and overwrites the stored current game with `text`. */
  async tamper(text: string): Promise<void> {
    await this.outside(async (game) => {
      const done = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const tx = (await done(indexedDB.open("blunderdark"))).transaction(["slots", "games"], "readwrite");
      const slots = (await done(tx.objectStore("slots").getAll())) as { id: string; kind: string }[];
      tx.objectStore("games").put(game, slots.find((it) => it.kind === "current")?.id);
      await new Promise((resolve) => (tx.oncomplete = resolve));
    }, text);
  }

  /** Sets the browser's real quota for the site, in bytes. Without an argument, it removes the limit. */
  async limitStore(quotaSize?: number): Promise<void> {
    this.#devTools ??= await this.page.context().newCDPSession(this.page);
    await this.#devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(this.page.url()).origin, quotaSize });
  }

  /** Writes text to the key of local storage in which release 0.1 stored a game. */
  async writeLegacyGame(key: string, text: string): Promise<void> {
    await this.outside((item) => localStorage.setItem(item.key, item.text), { key: `blunderdark.${key}`, text });
  }

  async hash(): Promise<string> {
    await this.tab("Game");
    return this.page.getByTestId("hash").innerText();
  }

  /** Returns the journal's lines for one kind of event. */
  journalLines(event: string): Locator {
    return this.page.locator(`[data-event=${event}]`);
  }

  /** Saves a screenshot in the folder that the SCREENSHOTS environment variable names, if it is set. */
  async screenshot(name: string): Promise<void> {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}

/** Any error on the page fails the test. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    // Accepts the confirmation that the page asks for when it is closed with a game that it can't store.
    page.on("dialog", (dialog) => void dialog.accept());
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
