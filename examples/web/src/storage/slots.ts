// Manages the slots of stored games: the current game, named saves, autosaves and backups.

import { signal } from "@preact/signals";
import type { Ruleset } from "blunderdark";
import { messageOf } from "../shell/formatting";
import { type LegacyGame, legacyGames } from "./legacy";
import { newId, type Slot, type SlotWrite, Store } from "./store";

export const MAX_AUTOSAVES = 5;
export const AUTOSAVE_MINUTES = 5;

/** A game that has been serialised and is ready to be stored. */
export interface Snapshot {
  /** The game, in the format that `format.ts` defines. */
  text: string;
  date: string;
  hash: string;
}

/** Describes a storage error, as a clause that can follow "because". */
export function describeStorageError(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the browser has no room left" : `the browser's store has failed (${messageOf(error)})`;
}

/** Stores the games of one ruleset, and publishes the list of slots and any storage failure as signals. */
export class SaveSlots {
  /** Every slot except the one that the current game is written to, newest first. */
  readonly slots = signal<Slot[]>([]);
  /** The in-game date at the last successful write. */
  readonly storedDate = signal<string | null>(null);
  /** The reason that the current game can't be stored, or `null` if it can. */
  readonly failure = signal<string | null>(null);
  readonly isTakenOver = signal(false);

  #store: Store | undefined;
  /** The id of the slot that the current game is written to. */
  #currentId = newId();
  /** Pending changes to the kind and name of other slots. They are written in one transaction with the current game. */
  #pendingMetadata: Slot[] = [];
  /** The games of release 0.1 that could not be moved out of local storage, by slot id. */
  readonly #unmigrated = new Map<string, LegacyGame>();
  #openError: unknown;
  /** A promise chain that runs autosaves one at a time, so that two concurrent writes don't both make an autosave. */
  #autosaveQueue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly ruleset: Ruleset) {}

  /**
   * Opens the store, takes it over from any other tab, and imports the games of release 0.1. If the store can't be
   * opened, the game is still playable but nothing is stored.
   */
  static async open(ruleset: Ruleset): Promise<SaveSlots> {
    const saves = new SaveSlots(ruleset);
    try {
      saves.#store = await Store.open(ruleset, {
        onTakenOver: () => (saves.isTakenOver.value = true),
        onClosed: () => (saves.failure.value = "the browser has closed its store"),
      });
    } catch (error) {
      saves.#openError = error;
    }
    await saves.#refresh();
    await saves.#migrateLegacyGames();
    return saves;
  }

  async #migrateLegacyGames(): Promise<void> {
    for (const game of legacyGames(this.ruleset)) {
      // A cached page of release 0.1 starts a new game when it finds none. That game must not replace the real one.
      if (this.current()) game.slot.kind = "backup";
      await this.#write([game]).then(game.remove, () => this.#unmigrated.set(game.slot.id, game));
      await this.#refresh();
    }
  }

  async #write(writes: SlotWrite[], options?: { needsLease: boolean }): Promise<void> {
    if (!this.#store) throw this.#openError;
    await this.#store.write(writes, options);
  }

  async #refresh(): Promise<void> {
    const all = [...((await this.#store?.list()) ?? []), ...Array.from(this.#unmigrated.values(), (it) => it.slot)];
    const updated = all.map((slot) => this.#pendingMetadata.find((it) => it.id === slot.id) ?? slot);
    this.slots.value = updated.filter((it) => it.id !== this.#currentId);
  }

  #makeWrite(kind: Slot["kind"], name: string, { text, date, hash }: Snapshot, id = newId()): SlotWrite {
    return { slot: { id, ruleset: this.ruleset, kind, name, written: Date.now(), date, hash }, text };
  }

  /** Returns the slot of the game that was being played when the page was last open. */
  current(): Slot | undefined {
    return this.slots.value.find((it) => it.kind === "current");
  }

  async read({ id }: Slot): Promise<string> {
    const text = this.#unmigrated.get(id)?.text ?? (await this.#store?.read(id));
    if (text === undefined) throw new DOMException("the browser no longer has it", "NotFoundError");
    return text;
  }

  /** Makes later writes of the current game overwrite this slot. */
  reuseSlot({ id }: Slot): void {
    this.#currentId = id;
    this.slots.value = this.slots.value.filter((it) => it.id !== id);
  }

  /** Turns a slot into a backup, which only the player can delete. Nothing is copied, so this works in a full store. */
  markAsBackup(slot: Slot, name: string): void {
    const backup: Slot = { ...slot, kind: "backup", name };
    const unmigrated = this.#unmigrated.get(slot.id);
    if (unmigrated) unmigrated.slot = backup;
    else this.#pendingMetadata = [...this.#pendingMetadata, backup];
    this.slots.value = this.slots.value.map((it) => (it.id === slot.id ? backup : it));
  }

  /**
   * Writes the current game, and returns whether that succeeded. The write is issued before the first `await`, so it
   * also works while the page is closing.
   */
  async writeCurrent(takeSnapshot: () => Snapshot): Promise<boolean> {
    if (this.isTakenOver.value) return false;
    try {
      const [snapshot, pending] = [takeSnapshot(), this.#pendingMetadata];
      await this.#write([
        ...pending.map((slot) => ({ slot })),
        this.#makeWrite("current", "", snapshot, this.#currentId),
      ]);
      this.#pendingMetadata = this.#pendingMetadata.filter((it) => !pending.includes(it));
      [this.storedDate.value, this.failure.value] = [snapshot.date, null];
      // A failed autosave is ignored: the game itself is stored, and the list shows which autosaves exist.
      this.#autosaveQueue = this.#autosaveQueue.then(() => this.#autosave(snapshot)).catch(() => undefined);
      return true;
    } catch (error) {
      this.failure.value = describeStorageError(error);
      return false;
    }
  }

  async #autosave(snapshot: Snapshot): Promise<void> {
    const earlier = this.slots.value.filter((it) => it.kind === "autosave");
    const [last] = earlier;
    if (last && (last.hash === snapshot.hash || Math.abs(Date.now() - last.written) < AUTOSAVE_MINUTES * 60_000))
      return;
    const write = this.#makeWrite("autosave", "Autosave", snapshot);
    await this.#write([write]);
    await this.#refresh();
    const older = this.slots.value.filter((it) => it.kind === "autosave" && it.id !== write.slot.id);
    for (const slot of older.slice(MAX_AUTOSAVES - 1)) await this.delete(slot);
  }

  /** Stores a game under a name. An earlier save of the same name becomes a backup. */
  async saveAs(name: string, snapshot: Snapshot): Promise<void> {
    const sameName = this.slots.value.filter((it) => it.kind === "named" && it.name === name);
    const replaced = sameName.map((it): SlotWrite => ({
      slot: { ...it, kind: "backup", name: `Earlier save of ${name}` },
    }));
    await this.#write([...replaced, this.#makeWrite("named", name, snapshot)]);
    await this.#refresh();
  }

  /** Stores a game as a new backup. This overwrites nothing, so even a tab that has been taken over may do it. */
  async backUp(name: string, snapshot: Snapshot): Promise<void> {
    await this.#write([this.#makeWrite("backup", name, snapshot)], { needsLease: false });
    await this.#refresh();
  }

  async delete({ id }: Slot): Promise<void> {
    const unmigrated = this.#unmigrated.get(id);
    if (unmigrated) unmigrated.remove();
    else await this.#store?.delete(id);
    this.#unmigrated.delete(id);
    this.#pendingMetadata = this.#pendingMetadata.filter((it) => it.id !== id);
    await this.#refresh();
  }
}
