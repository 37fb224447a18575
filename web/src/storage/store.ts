import { asError } from "../core/load.js";
import {
  type Changes,
  claimOf,
  Database,
  type Files,
  isSnapshot,
  runOf,
  type Scope,
} from "./database.js";

/** A game that keeps its saves in a store. */
export interface StoreUser {
  hasClaim(claim: string): boolean;
  /** Others have changed the files. Of these runs, they have changed the game itself. */
  onChanged(played: string[]): void;
  /** Why nothing can be saved, or `undefined` once it can again. */
  onTrouble(reason: string | undefined): void;
  /** Another page has written something, or taken a lock. */
  onOtherPage(): void;
}

const PATIENCE_MS = 4000;
const RETRY_MS = 3000;

const REASONS: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full",
  SecurityError: "the browser allows this page no storage",
};

const storesByName = new Map<string, WeakRef<Store>>();

/**
 * A copy of the database that the core can read and write without waiting. Changes are sent on as
 * soon as the call that made them returns, so nothing is left to do when the page goes away.
 * The games on a page share it, so that a move in one gives the others nothing to read.
 */
export class Store {
  readonly name: string;
  readonly #database: Database;
  readonly #files: Files = new Map();
  /** Weakly, so that a game which has left the page can be collected. */
  readonly #users = new Set<WeakRef<StoreUser>>();
  readonly #active = new Set<StoreUser>();
  #unsent: Changes = new Map();
  /** The claims asked for since the last exchange: by play, or by an import. */
  #asked = new Set<string>();
  #scope: Scope = "unfinished";
  #isWhole = true;
  #channel: BroadcastChannel | undefined;
  #syncing: Promise<void> | undefined;
  #syncWanted = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #trouble: string | undefined;

  private constructor(name: string) {
    this.name = `rushlight:${encodeURIComponent(name)}`;
    this.#database = new Database(this.name, () => this.sync());
  }

  static join(name: string, user: StoreUser): Store {
    const store = storesByName.get(name)?.deref() ?? new Store(name);
    storesByName.set(name, new WeakRef(store));
    store.#users.add(new WeakRef(user));
    return store;
  }

  get trouble(): string | undefined {
    return this.#trouble;
  }

  /** False from `load` until `loadTheRest`, if there are finished runs. */
  get isWhole(): boolean {
    return this.#isWhole;
  }

  get files(): ReadonlyMap<string, string> {
    return this.#files;
  }

  /** Never fails or hangs: without its saves the game can still be played, and exported. */
  load(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS + 100);
      this.sync().then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  async loadTheRest(): Promise<void> {
    this.#scope = "all";
    if (!this.#isWhole) await this.sync();
  }

  /** With no active user it lets go of all that would keep it in memory. */
  setActive(user: StoreUser, active: boolean): void {
    if (active) this.#active.add(user);
    else this.#active.delete(user);
    if (this.#active.size === 0) {
      this.#channel?.close();
      this.#channel = undefined;
    } else if (!this.#channel) {
      this.#channel = new BroadcastChannel(this.name);
      this.#channel.addEventListener("message", () => {
        for (const each of this.#active) each.onOtherPage();
        this.sync();
      });
    }
  }

  /** With no text, the file is removed. */
  change(name: string, text: string | undefined, author: StoreUser): void {
    this.#put(name, text);
    const played = isSnapshot(name) ? [runOf(name)] : [];
    for (const user of this.#everyone()) if (user !== author) user.onChanged(played);
  }

  noteAsked(claim: string): void {
    this.#asked.add(claim);
  }

  /** One exchange runs at a time, and whatever is written meanwhile makes up the next. */
  sync(): Promise<void> {
    this.#syncWanted = true;
    this.#syncing ??= Promise.resolve().then(async () => {
      try {
        while (this.#syncWanted) {
          this.#syncWanted = false;
          await this.#exchange();
        }
      } finally {
        this.#syncing = undefined;
      }
      if (!this.#channel) this.#database.close();
    });
    return this.#syncing;
  }

  tellOtherPages(): void {
    // A game that has just left the page may still have had its last moves to write.
    const channel = this.#channel ?? new BroadcastChannel(this.name);
    channel.postMessage("look again");
    if (channel !== this.#channel) channel.close();
  }

  #everyone(): StoreUser[] {
    for (const user of this.#users) if (!user.deref()) this.#users.delete(user);
    return [...this.#users].flatMap((user) => user.deref() ?? []);
  }

  #put(name: string, text: string | undefined): void {
    if (text === undefined) this.#files.delete(name);
    else this.#files.set(name, text);
    this.#unsent.set(name, text);
    this.sync();
  }

  async #exchange(): Promise<void> {
    const changes = this.#unsent;
    const asked = this.#asked;
    this.#unsent = new Map();
    this.#asked = new Set();
    clearTimeout(this.#retry);
    const hung = (): void => this.#setTrouble("the browser's storage does not answer");
    const watchdog = setTimeout(hung, PATIENCE_MS);
    const outcome = await this.#database.exchange(changes, this.#scope).catch(asError);
    clearTimeout(watchdog);

    if (outcome instanceof Error) {
      this.#unsent = new Map([...changes, ...this.#unsent]);
      this.#asked = new Set([...asked, ...this.#asked]);
      if (this.#channel && this.#unsent.size + this.#asked.size > 0)
        this.#retry = setTimeout(() => this.sync(), RETRY_MS);
      this.#setTrouble(REASONS[outcome.name] ?? `the browser says: ${outcome.message}`);
    } else {
      this.#setTrouble(undefined);
      if (changes.size > 0) this.tellOtherPages();
      this.#isWhole = outcome.isWhole;
      if (outcome.written.size > 0) this.#takeIn(outcome.written, changes);
      if (outcome.vanished.size > 0) this.#restoreOrForget(outcome.vanished, changes, asked);
    }
  }

  /** What was cleared is gone, but what is being played, changed or imported is put back whole. */
  #restoreOrForget(runs: Set<string>, changes: Changes, asked: Set<string>): void {
    const users = this.#everyone();
    const changed = new Set([...changes.keys(), ...this.#unsent.keys()].map(runOf));
    const isWanted = (claim: string): boolean =>
      asked.has(claim) || this.#asked.has(claim) || users.some((user) => user.hasClaim(claim));
    for (const [name, text] of this.#files) {
      const run = runOf(name);
      if (!runs.has(run)) continue;
      if (changed.has(run) || isWanted(claimOf(run))) this.#put(name, text);
      else this.#files.delete(name);
    }
    for (const user of users) user.onChanged([]);
  }

  #takeIn(runs: Map<string, Files>, changes: Changes): void {
    const played: string[] = [];
    for (const name of new Set([...this.#files.keys(), ...this.#unsent.keys()])) {
      if (!runs.has(runOf(name))) continue;
      // A finished run may have the same seed as the one being played.
      if (isSnapshot(name) || changes.has(name) || this.#unsent.has(name)) played.push(runOf(name));
      this.#files.delete(name);
      this.#unsent.delete(name);
    }
    for (const files of runs.values()) {
      for (const [name, text] of files) this.#files.set(name, text);
    }
    for (const user of this.#everyone()) user.onChanged(played);
  }

  #setTrouble(reason: string | undefined): void {
    if (reason === this.#trouble) return;
    this.#trouble = reason;
    for (const user of this.#everyone()) user.onTrouble(reason);
  }
}
