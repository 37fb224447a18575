import { asError } from "../core/load.js";
import type { Folder } from "../core/storage.js";
import { Claims } from "./claims.js";
import { type Changes, Database, type Files, isSnapshot, runOf, type Scope } from "./database.js";

export interface CacheListener {
  /** Why nothing can be saved, or `undefined` once it can again. */
  onTrouble(reason: string | undefined): void;
  onChanged(): void;
  onClaimLost(): void;
  /** Another has saved the run that is open here. */
  onOvertaken(): void;
}

const PATIENCE_MS = 4000;
const RETRY_MS = 3000;

const REASONS: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full",
  SecurityError: "the browser allows this page no storage",
};

/** A run's id is the name of its claim, a dash and a tag. */
const claimOf = (run: string): string => run.replace(/-[^-]*$/, "");

/**
 * A copy of the database that the core can read and write without waiting. Changes are sent on as
 * soon as the call that made them returns, so nothing is left to do when the page goes away.
 */
export class StorageCache implements Folder {
  readonly #name: string;
  readonly #listener: CacheListener;
  readonly #database: Database;
  readonly #claims: Claims;
  readonly #files: Files = new Map();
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

  constructor(name: string, listener: CacheListener) {
    this.#name = `rushlight:${encodeURIComponent(name)}`;
    this.#listener = listener;
    this.#database = new Database(this.#name, () => this.#sync());
    this.#claims = new Claims(this.#name, {
      onTaken: () => this.#tellOthers(),
      onFreed: () => this.#sync(),
      onLost: () => listener.onClaimLost(),
    });
  }

  get trouble(): string | undefined {
    return this.#trouble;
  }

  /** False from `load` until `loadTheRest`, if there are finished runs. */
  get isWhole(): boolean {
    return this.#isWhole;
  }

  /** Reads all that it takes to play. Never fails or hangs: without its saves the game can still be played, and exported. */
  async load(): Promise<void> {
    await this.#claims.surveyPatiently();
    await new Promise<void>((resolve) => {
      setTimeout(resolve, PATIENCE_MS + 100);
      this.#sync().then(resolve);
    });
  }

  async loadTheRest(): Promise<void> {
    this.#scope = "all";
    const synced = this.#sync();
    if (!this.#isWhole) await synced;
  }

  /** A game that is off the page lets go of its run, and of all that would keep it in memory. */
  setActive(active: boolean): void {
    if (active === (this.#channel !== undefined)) return;
    this.#claims.setActive(active);
    this.#channel?.close();
    this.#channel = active ? new BroadcastChannel(this.#name) : undefined;
    this.#channel?.addEventListener("message", () => {
      this.#claims.survey();
      this.#sync();
    });
    this.#sync();
  }

  list(): string[] {
    return [...this.#files.keys()].sort();
  }

  read(name: string): string | undefined {
    return this.#files.get(name);
  }

  write(name: string, text: string): void {
    this.#files.set(name, text);
    this.#unsent.set(name, text);
    this.#sync();
  }

  remove(name: string): void {
    this.#files.delete(name);
    this.#unsent.set(name, undefined);
    this.#sync();
  }

  claim(name: string): boolean {
    this.#asked.add(name);
    this.#sync();
    return this.#claims.claim(name);
  }

  release(name: string): void {
    this.#claims.release(name);
    this.#sync();
  }

  /** One exchange runs at a time, and whatever is written meanwhile makes up the next. */
  #sync(): Promise<void> {
    this.#syncWanted = true;
    this.#syncing ??= Promise.resolve().then(async () => {
      try {
        while (this.#syncWanted) {
          this.#syncWanted = false;
          this.#claims.takeLocks();
          await this.#exchange();
        }
      } finally {
        this.#syncing = undefined;
      }
      this.#claims.dropSpareLocks(); // Only now, so that the next holder finds the last move.
      if (!this.#channel) this.#database.close();
    });
    return this.#syncing;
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
        this.#retry = setTimeout(() => this.#sync(), RETRY_MS);
      this.#setTrouble(REASONS[outcome.name] ?? `the browser says: ${outcome.message}`);
    } else {
      this.#setTrouble(undefined);
      if (changes.size > 0) this.#tellOthers();
      this.#isWhole = outcome.isWhole;
      if (outcome.written.size > 0) this.#takeIn(outcome.written, changes);
      if (outcome.vanished.size > 0) this.#restoreOrForget(outcome.vanished, changes, asked);
    }
  }

  /** What was cleared is gone, but what is being played, changed or imported is put back whole. */
  #restoreOrForget(runs: Set<string>, changes: Changes, asked: Set<string>): void {
    const changed = new Set([...changes.keys(), ...this.#unsent.keys()].map(runOf));
    for (const [name, text] of this.#files) {
      const run = runOf(name);
      if (!runs.has(run)) continue;
      const claim = claimOf(run);
      if (changed.has(run) || asked.has(claim) || this.#asked.has(claim) || this.#claims.has(claim))
        this.write(name, text);
      else this.#files.delete(name);
    }
    this.#listener.onChanged();
  }

  #takeIn(runs: Map<string, Files>, changes: Changes): void {
    let overtaken = false;
    for (const name of new Set([...this.#files.keys(), ...this.#unsent.keys()])) {
      if (!runs.has(runOf(name))) continue;
      // A finished run may have the same seed as the one being played.
      const isLive = isSnapshot(name) || changes.has(name) || this.#unsent.has(name);
      overtaken ||= isLive && this.#claims.has(claimOf(runOf(name)));
      this.#files.delete(name);
      this.#unsent.delete(name);
    }
    for (const files of runs.values()) {
      for (const [name, text] of files) this.#files.set(name, text);
    }
    if (overtaken) this.#listener.onOvertaken();
    else this.#listener.onChanged();
  }

  #tellOthers(): void {
    // A game that has just left the page may still have had its last moves to write.
    const channel = this.#channel ?? new BroadcastChannel(this.#name);
    channel.postMessage("look again");
    if (channel !== this.#channel) channel.close();
  }

  #setTrouble(reason: string | undefined): void {
    if (reason === this.#trouble) return;
    this.#trouble = reason;
    this.#listener.onTrouble(reason);
  }
}
