// The saves in IndexedDB. Each write gives its run a new stamp, by which every other tab can tell
// that its own copy of that run is out of date.
import { entropy } from "../core/entropy.js";

/** Texts by file name. */
export type Files = Map<string, string>;
/** New texts by file name, with `undefined` for a file to be removed. */
export type Changes = Map<string, string | undefined>;
/** By run. */
type Stamps = Map<string, string>;

const FILES = "files";
const STAMPS = "stamps";

/** A run's files are named `ID.part.json`. The settings count as a run of their own. */
export function runOf(file: string): string {
  return file.replace(/\..*/, "");
}

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completionOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was cancelled"));
  });
}

async function readRun(store: IDBObjectStore, run: string): Promise<[string, Files]> {
  const range = IDBKeyRange.bound(`${run}.`, `${run}.\uffff`);
  const [names, texts] = await Promise.all([
    resultOf(store.getAllKeys(range)),
    resultOf(store.getAll(range)),
  ]);
  return [run, new Map(names.map((name, index) => [String(name), String(texts[index])]))];
}

function write(transaction: IDBTransaction, changes: Changes, stamps: Stamps): void {
  const store = transaction.objectStore(FILES);
  const stamp = entropy().toString(36);
  try {
    for (const [name, text] of changes) {
      if (text === undefined) store.delete(name);
      else store.put(text, name);
      stamps.set(runOf(name), stamp);
    }
    transaction.objectStore(STAMPS).put(stamps, STAMPS);
  } catch (error) {
    transaction.abort(); // Or the writes before this one would be kept.
    throw error;
  }
}

export class Database {
  readonly #name: string;
  #connection: IDBDatabase | undefined;
  #seen: Stamps = new Map();

  constructor(name: string) {
    this.#name = name;
  }

  /**
   * Returns the runs that others have written since the last call, and writes all the changes but
   * those to such runs. It is one transaction, so nothing unseen is ever overwritten.
   */
  async exchange(changes: Changes): Promise<Map<string, Files>> {
    try {
      this.#connection ??= await this.#open();
      const mode = changes.size > 0 ? "readwrite" : "readonly";
      const transaction = this.#connection.transaction([FILES, STAMPS], mode);
      const [{ news, stamps }] = await Promise.all([
        this.#readAndWrite(transaction, changes),
        completionOf(transaction),
      ]);
      this.#seen = stamps;
      return news;
    } catch (error) {
      this.close(); // A browser may drop a connection for good, so the next try makes a new one.
      throw error;
    }
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      for (const store of [FILES, STAMPS]) request.result.createObjectStore(store);
    };
    const connection = await resultOf(request);
    connection.onversionchange = () => this.close();
    connection.onclose = () => this.close();
    return connection;
  }

  async #readAndWrite(
    transaction: IDBTransaction,
    changes: Changes,
  ): Promise<{ news: Map<string, Files>; stamps: Stamps }> {
    const stamps: Stamps = new Map(await resultOf(transaction.objectStore(STAMPS).get(STAMPS)));
    const unseen = [...stamps.keys()].filter((run) => stamps.get(run) !== this.#seen.get(run));
    const allowed = new Map([...changes].filter(([name]) => !unseen.includes(runOf(name))));
    if (allowed.size > 0) write(transaction, allowed, stamps);
    const files = transaction.objectStore(FILES);
    return { news: new Map(await Promise.all(unseen.map((run) => readRun(files, run)))), stamps };
  }
}
