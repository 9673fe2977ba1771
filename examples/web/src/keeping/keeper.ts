// Manages the slots of stored games: the current game, named saves, autosaves and backups.

import { signal } from "@preact/signals";
import type { Ruleset } from "blunderdark";
import { messageOf } from "../shell/words";
import { type LegacyGame, legacyGames } from "./legacy";
import { newId, type Put, type Slot, Store } from "./store";

export const AUTOSAVES = 5;
export const AUTOSAVE_MINUTES = 5;

/** A game that has been serialised and is ready to be stored. */
export interface Snapshot {
  /** The game, in the format that `format.ts` defines. */
  text: string;
  date: string;
  hash: string;
}

/** Describes a storage error, as a clause that can follow "because". */
export function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the browser has no room left" : `the browser's store has failed (${messageOf(error)})`;
}

/** Stores the games of one ruleset, and publishes the list of slots and any storage failure as signals. */
export class Keeper {
  /** Every slot except the one that the current game is written to, newest first. */
  readonly slots = signal<Slot[]>([]);
  /** The in-game date at the last successful write. */
  readonly keptDate = signal<string | null>(null);
  /** The reason that the current game can't be stored, or `null` if it can. */
  readonly trouble = signal<string | null>(null);
  readonly isTakenOver = signal(false);

  #store: Store | undefined;
  /** The id of the slot that the current game is written to. */
  #id = newId();
  /** Pending changes to the kind and name of other slots. They are written in one transaction with the current game. */
  #labels: Slot[] = [];
  /** The games of release 0.1 that could not be moved out of local storage, by slot id. */
  readonly #unmoved = new Map<string, LegacyGame>();
  #openingError: unknown;
  /** A promise chain that runs autosaves one at a time, so that two concurrent writes don't both make an autosave. */
  #autosaving: Promise<unknown> = Promise.resolve();

  private constructor(private readonly ruleset: Ruleset) {}

  /**
   * Opens the store, takes it over from any other tab, and imports the games of release 0.1. If the store can't be
   * opened, the game is still playable but nothing is stored.
   */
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
      // A cached page of release 0.1 starts a new game when it finds none. That game must not replace the real one.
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

  /** Returns the slot of the game that was being played when the page was last open. */
  current(): Slot | undefined {
    return this.slots.value.find((it) => it.kind === "current");
  }

  async read({ id }: Slot): Promise<string> {
    const text = this.#unmoved.get(id)?.text ?? (await this.#store?.read(id));
    if (text === undefined) throw new DOMException("the browser no longer has it", "NotFoundError");
    return text;
  }

  /** Makes later writes of the current game overwrite this slot. */
  continueIn({ id }: Slot): void {
    this.#id = id;
    this.slots.value = this.slots.value.filter((it) => it.id !== id);
  }

  /** Turns a slot into a backup, which only the player can delete. Nothing is copied, so this works in a full store. */
  preserve(slot: Slot, name: string): void {
    const label: Slot = { ...slot, kind: "backup", name };
    const unmoved = this.#unmoved.get(slot.id);
    if (unmoved) unmoved.slot = label;
    else this.#labels = [...this.#labels, label];
    this.slots.value = this.slots.value.map((it) => (it.id === slot.id ? label : it));
  }

  /**
   * Writes the current game, and returns whether that succeeded. The write is issued before the first `await`, so it
   * also works while the page is closing.
   */
  async keep(take: () => Snapshot): Promise<boolean> {
    if (this.isTakenOver.value) return false;
    try {
      const [snapshot, labels] = [take(), this.#labels];
      await this.#write([...labels.map((slot) => ({ slot })), this.#put("current", "", snapshot, this.#id)]);
      this.#labels = this.#labels.filter((it) => !labels.includes(it));
      [this.keptDate.value, this.trouble.value] = [snapshot.date, null];
      // A failed autosave is ignored: the game itself is stored, and the list shows which autosaves exist.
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

  /** Stores a game under a name. An earlier save of the same name becomes a backup. */
  async saveAs(name: string, snapshot: Snapshot): Promise<void> {
    const namesakes = this.slots.value.filter((it) => it.kind === "named" && it.name === name);
    const replaced = namesakes.map((it): Put => ({ slot: { ...it, kind: "backup", name: `Earlier save of ${name}` } }));
    await this.#write([...replaced, this.#put("named", name, snapshot)]);
    await this.#refresh();
  }

  /** Stores a game as a new backup. This overwrites nothing, so even a tab that has been taken over may do it. */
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
