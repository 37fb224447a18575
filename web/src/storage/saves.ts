import type { Folder } from "../core/storage.js";
import { Claims } from "./claims.js";
import { claimOf, runOf } from "./database.js";
import { Store, type StoreUser } from "./store.js";

/** It may be called while another game on the page is in the middle of a move. */
export interface SavesListener {
  /** Why nothing can be saved, or `undefined` once it can again. */
  onTrouble(reason: string | undefined): void;
  onChanged(): void;
  onClaimLost(): void;
  /** Another has saved the run that is open here. */
  onOvertaken(): void;
}

/** One game's use of a store: the files, and its own claims on runs. */
export class Saves implements Folder {
  readonly #claims: Claims;
  readonly #store: Store;
  readonly #user: StoreUser;
  /** The runs that it has read or written. Another may have the same claim. */
  readonly #known = new Set<string>();

  constructor(name: string, listener: SavesListener) {
    const isOpenHere = (run: string): boolean =>
      this.#known.has(run) && this.#claims.has(claimOf(run));
    this.#user = {
      hasClaim: (claim) => this.#claims.has(claim),
      onChanged: (runs) => (runs.some(isOpenHere) ? listener.onOvertaken() : listener.onChanged()),
      onTrouble: (reason) => listener.onTrouble(reason),
      onOtherPage: () => this.#claims.survey(),
    };
    this.#store = Store.join(name, this.#user);
    this.#claims = new Claims(this.#store.name, {
      onTaken: () => this.#store.tellOtherPages(),
      onFreed: () => this.#sync(),
      onLost: () => listener.onClaimLost(),
    });
  }

  get trouble(): string | undefined {
    return this.#store.trouble;
  }

  /** False from `load` until `loadTheRest`, if there are finished runs. */
  get isWhole(): boolean {
    return this.#store.isWhole;
  }

  /** Reads all that it takes to play. */
  async load(): Promise<void> {
    await this.#claims.surveyPatiently();
    await this.#store.load();
  }

  loadTheRest(): Promise<void> {
    return this.#store.loadTheRest();
  }

  /** A game that is off the page lets go of its run, and of all that would keep it in memory. */
  setActive(active: boolean): void {
    this.#claims.setActive(active);
    this.#store.setActive(this.#user, active);
    this.#sync();
  }

  list(): string[] {
    return [...this.#store.files.keys()].sort();
  }

  read(name: string): string | undefined {
    this.#known.add(runOf(name));
    return this.#store.files.get(name);
  }

  write(name: string, text: string): void {
    this.#known.add(runOf(name));
    this.#store.change(name, text, this.#user);
  }

  remove(name: string): void {
    this.#store.change(name, undefined, this.#user);
  }

  claim(name: string): boolean {
    this.#store.noteAsked(name);
    this.#sync();
    return this.#claims.claim(name);
  }

  release(name: string): void {
    this.#claims.release(name);
    this.#sync();
  }

  /** A lock is let go only after the exchange, so that its next holder finds the last move. */
  #sync(): void {
    queueMicrotask(() => this.#claims.takeLocks());
    this.#store.sync().then(() => this.#claims.dropSpareLocks());
  }
}
