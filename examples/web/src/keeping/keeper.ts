// Which games are kept, in which slots, and whether keeping them has worked.

import { signal } from "@preact/signals";
import type { Ruleset } from "blunderdark";
import { messageOf } from "../shell/words";
import { type LegacyGame, legacyGames } from "./legacy";
import { newId, type Put, type Slot, Store } from "./store";

export const AUTOSAVES = 5;
export const AUTOSAVE_MINUTES = 5;

/** A game as it is at one moment, ready to be kept. */
export interface Snapshot {
  /** In the format of `format.ts`. */
  text: string;
  date: string;
  hash: string;
}

/** Why the store has failed, as the end of a sentence. */
export function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the browser has no room left" : `the browser's store has failed (${messageOf(error)})`;
}

export class Keeper {
  /** Every slot but the one that the game in play is written to. The newest is first. */
  readonly slots = signal<Slot[]>([]);
  /** The game's date at the last write that worked. */
  readonly keptDate = signal<string | null>(null);
  /** Why the game in play is not being kept, if it is not. */
  readonly trouble = signal<string | null>(null);
  readonly isTakenOver = signal(false);

  #store: Store | undefined;
  /** The slot that the game in play is written to. */
  #id = newId();
  /** New labels for other slots. They are written together with the game in play. */
  #labels: Slot[] = [];
  /** Those that there was no room to move out of local storage. */
  readonly #unmoved = new Map<string, LegacyGame>();
  #openingError: unknown;
  /** Autosaves are made in turn, so that two writes at once don't each make one. */
  #autosaving: Promise<unknown> = Promise.resolve();

  private constructor(private readonly ruleset: Ruleset) {}

  /** Takes the games over from any other tab and from release 0.1. Without a store, the page plays and keeps nothing. */
  static async open(ruleset: Ruleset): Promise<Keeper> {
    const keeper = new Keeper(ruleset);
    try {
      keeper.#store = await Store.open(ruleset, {
        onTakenOver: () => (keeper.isTakenOver.value = true),
        onClosed: () => (keeper.trouble.value = "the browser has closed its store"),
      });
    } catch (error) {
      keeper.#openingError = error;
    }
    await keeper.#refresh();
    await keeper.#moveLegacyGames();
    return keeper;
  }

  async #moveLegacyGames(): Promise<void> {
    for (const game of legacyGames(this.ruleset)) {
      // A stale copy of the old page begins a new game when it finds none, and that must not displace the real one.
      if (this.current()) game.slot.kind = "backup";
      await this.#write([game]).then(game.remove, () => this.#unmoved.set(game.slot.id, game));
      await this.#refresh();
    }
  }

  async #write(puts: Put[], options?: { needsLease: boolean }): Promise<void> {
    if (!this.#store) throw this.#openingError;
    await this.#store.write(puts, options);
  }

  async #refresh(): Promise<void> {
    const all = [...((await this.#store?.list()) ?? []), ...Array.from(this.#unmoved.values(), (it) => it.slot)];
    const labelled = all.map((slot) => this.#labels.find((it) => it.id === slot.id) ?? slot);
    this.slots.value = labelled.filter((it) => it.id !== this.#id);
  }

  #put(kind: Slot["kind"], name: string, { text, date, hash }: Snapshot, id = newId()): Put {
    return { slot: { id, ruleset: this.ruleset, kind, name, written: Date.now(), date, hash }, text };
  }

  /** The slot of the game that was being played when the page was last open. */
  current(): Slot | undefined {
    return this.slots.value.find((it) => it.kind === "current");
  }

  async read({ id }: Slot): Promise<string> {
    const text = this.#unmoved.get(id)?.text ?? (await this.#store?.read(id));
    if (text === undefined) throw new DOMException("the browser no longer has it", "NotFoundError");
    return text;
  }

  /** The game in play will be written over this slot. */
  continueIn({ id }: Slot): void {
    this.#id = id;
    this.slots.value = this.slots.value.filter((it) => it.id !== id);
  }

  /** Makes a slot a backup, which only the player deletes. Nothing is copied, so it needs no room. */
  preserve(slot: Slot, name: string): void {
    const label: Slot = { ...slot, kind: "backup", name };
    const unmoved = this.#unmoved.get(slot.id);
    if (unmoved) unmoved.slot = label;
    else this.#labels = [...this.#labels, label];
    this.slots.value = this.slots.value.map((it) => (it.id === slot.id ? label : it));
  }

  /** Writes the game in play, and gives whether that worked. The write is sent before this first waits. */
  async keep(take: () => Snapshot): Promise<boolean> {
    if (this.isTakenOver.value) return false;
    try {
      const [snapshot, labels] = [take(), this.#labels];
      await this.#write([...labels.map((slot) => ({ slot })), this.#put("current", "", snapshot, this.#id)]);
      this.#labels = this.#labels.filter((it) => !labels.includes(it));
      [this.keptDate.value, this.trouble.value] = [snapshot.date, null];
      // The game is kept whether or not an autosave fits too, and the list shows which there are.
      this.#autosaving = this.#autosaving.then(() => this.#autosave(snapshot)).catch(() => undefined);
      return true;
    } catch (error) {
      this.trouble.value = causeOf(error);
      return false;
    }
  }

  async #autosave(snapshot: Snapshot): Promise<void> {
    const earlier = this.slots.value.filter((it) => it.kind === "autosave");
    const [last] = earlier;
    if (last && (last.hash === snapshot.hash || Math.abs(Date.now() - last.written) < AUTOSAVE_MINUTES * 60_000))
      return;
    const put = this.#put("autosave", "Autosave", snapshot);
    await this.#write([put]);
    await this.#refresh();
    const spare = this.slots.value.filter((it) => it.kind === "autosave" && it.id !== put.slot.id);
    for (const slot of spare.slice(AUTOSAVES - 1)) await this.delete(slot);
  }

  /** A game that has the name already becomes a backup. */
  async saveAs(name: string, snapshot: Snapshot): Promise<void> {
    const namesakes = this.slots.value.filter((it) => it.kind === "named" && it.name === name);
    const replaced = namesakes.map((it): Put => ({ slot: { ...it, kind: "backup", name: `Earlier save of ${name}` } }));
    await this.#write([...replaced, this.#put("named", name, snapshot)]);
    await this.#refresh();
  }

  /** A backup replaces nothing, so a tab that has been taken over can still write one. */
  async backUp(name: string, snapshot: Snapshot): Promise<void> {
    await this.#write([this.#put("backup", name, snapshot)], { needsLease: false });
    await this.#refresh();
  }

  async delete({ id }: Slot): Promise<void> {
    const unmoved = this.#unmoved.get(id);
    if (unmoved) unmoved.remove();
    else await this.#store?.delete(id);
    this.#unmoved.delete(id);
    this.#labels = this.#labels.filter((it) => it.id !== id);
    await this.#refresh();
  }
}
