// Stores one ruleset's games in IndexedDB, with a lease that lets only one tab write them.

import type { Ruleset } from "blunderdark";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** The metadata of a stored game, which can be listed without reading the game itself. */
export interface Slot {
  id: string;
  ruleset: Ruleset;
  /** The current game is the one that the page opens. A backup is a game that something else has replaced. */
  kind: "current" | "named" | "autosave" | "backup";
  name: string;
  /** The time of the write, in milliseconds since 1970. */
  written: number;
  /** The in-game date, formatted for display. A game that release 0.1 wrote has none. */
  date?: string;
  hash?: string;
}

/** A write to one slot. Without `text`, only the slot's metadata changes. */
export interface SlotWrite {
  slot: Slot;
  text?: string;
}

interface Schema extends DBSchema {
  slots: { key: string; value: Slot; indexes: { ruleset: Ruleset } };
  games: { key: string; value: string };
  leases: { key: string; value: { holder: string; ruleset: Ruleset }; indexes: { ruleset: Ruleset } };
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

function connect(onClosed: () => void): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("blunderdark", 1, {
    upgrade(db) {
      db.createObjectStore("slots", { keyPath: "id" }).createIndex("ruleset", "ruleset");
      db.createObjectStore("games");
      db.createObjectStore("leases", { keyPath: "holder" }).createIndex("ruleset", "ruleset", { unique: true });
    },
    // A later release in another tab is waiting to upgrade the database.
    blocking(_from, _to, { target }) {
      (target as IDBDatabase).close();
      onClosed();
    },
    terminated: onClosed,
  });
}

/**
 * Waits for a transaction, and throws the error that stopped it. It doesn't wait for the requests, since Chromium leaves
 * some of them unanswered when the store is full.
 */
async function awaitTransaction(
  tx: { done: Promise<void>; error: Error | null },
  requests: Promise<unknown>[],
): Promise<void> {
  const errors: Error[] = [];
  for (const request of requests) request.catch((error: unknown) => errors.push(error as Error));
  await tx.done.catch((abort: unknown) => {
    throw tx.error ?? errors[0] ?? (abort as Error);
  });
}

export interface Listeners {
  /** Called when another tab has taken the lease. */
  onTakenOver: () => void;
  /** Called when the database is closed, for example because the site's data was cleared. */
  onClosed: () => void;
}

export class Store {
  readonly #holder = newId();
  /** The id of the tab that held the lease before this tab. */
  #previousHolder: string | undefined;

  private constructor(
    private readonly db: IDBPDatabase<Schema>,
    private readonly ruleset: Ruleset,
    private readonly listeners: Listeners,
  ) {}

  /**
   * Opens the store and takes the lease from any other tab. That tab need not respond, so it may be frozen or closed.
   */
  static async open(ruleset: Ruleset, listeners: Listeners): Promise<Store> {
    const store = new Store(await connect(listeners.onClosed), ruleset, listeners);
    await store.#takeLease();
    return store;
  }

  async #takeLease(): Promise<void> {
    const channel = new BroadcastChannel(`blunderdark.${this.ruleset}`);
    channel.onmessage = ({ data: previousHolder }) => {
      if (previousHolder === this.#holder || previousHolder === this.#previousHolder) this.listeners.onTakenOver();
    };
    const tx = this.db.transaction("leases", "readwrite");
    this.#previousHolder = await tx.store.index("ruleset").getKey(this.ruleset);
    // A full store rejects even this write. Its games stay readable, and the first write that fits takes the lease.
    await awaitTransaction(tx, this.#claim(tx.store)).catch(() => undefined);
    channel.postMessage(this.#previousHolder);
  }

  /**
   * The unique index makes these requests fail, and their transaction with them, if a later tab holds the lease.
   * Nothing has to be read first, so a write can be sent whole while the page is closing.
   */
  #claim(leases: {
    delete(holder: string): Promise<void>;
    put(lease: Schema["leases"]["value"]): Promise<string>;
  }): Promise<unknown>[] {
    return [
      leases.delete(this.#previousHolder ?? this.#holder),
      leases.put({ holder: this.#holder, ruleset: this.ruleset }),
    ];
  }

  /** Lists this ruleset's slots, newest first. */
  async list(): Promise<Slot[]> {
    return (await this.db.getAllFromIndex("slots", "ruleset", this.ruleset)).sort((a, b) => b.written - a.written);
  }

  read(id: string): Promise<string | undefined> {
    return this.db.get("games", id);
  }

  /**
   * Writes the slots atomically, and resolves once they are on disk. Only a new slot may be written without the lease.
   */
  async write(writes: SlotWrite[], { needsLease = true } = {}): Promise<void> {
    const tx = this.db.transaction(["leases", "slots", "games"], "readwrite", { durability: "strict" });
    const requests = needsLease ? this.#claim(tx.objectStore("leases")) : [];
    for (const { slot, text } of writes) {
      requests.push(tx.objectStore("slots").put(slot));
      if (text !== undefined) requests.push(tx.objectStore("games").put(text, slot.id));
    }
    tx.commit();
    await awaitTransaction(tx, requests).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === "ConstraintError") this.listeners.onTakenOver();
      throw error;
    });
  }

  /** Deletes a slot and its game. It writes nothing, not even the lease, so that it works in a full store. */
  async delete(id: string): Promise<void> {
    const tx = this.db.transaction(["slots", "games"], "readwrite");
    await awaitTransaction(tx, [tx.objectStore("slots").delete(id), tx.objectStore("games").delete(id)]);
  }
}
