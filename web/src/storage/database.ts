// The saves in IndexedDB. Each write gives its run a new stamp, by which every other tab can tell
// that its own copy of that run is out of date.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { entropy } from "../core/entropy.js";

/** Texts by file name. */
export type Files = Map<string, string>;
/** New texts by file name, with `undefined` for a file to be removed. */
export type Changes = Map<string, string | undefined>;
/** By run. */
type Stamps = Map<string, string>;

const FILES = "files";
const STAMPS = "stamps";

interface Layout extends DBSchema {
  [FILES]: { key: string; value: string };
  [STAMPS]: { key: typeof STAMPS; value: Stamps };
}

type Transaction<Mode extends IDBTransactionMode = "readonly" | "readwrite"> = IDBPTransaction<
  Layout,
  [typeof FILES, typeof STAMPS],
  Mode
>;

/** A run's files are named `ID.part.json`. The settings count as a run of their own. */
export function runOf(file: string): string {
  return file.replace(/\..*/, "");
}

async function readRun(transaction: Transaction, run: string): Promise<[string, Files]> {
  const store = transaction.objectStore(FILES);
  const range = IDBKeyRange.bound(`${run}.`, `${run}.\uffff`);
  const [names, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return [run, new Map(names.map((name, index) => [name, String(texts[index])]))];
}

function write(
  transaction: Transaction<"readwrite">,
  changes: Changes,
  stamps: Stamps,
): Promise<unknown> {
  const store = transaction.objectStore(FILES);
  const stamp = entropy().toString(36);
  const requests: Promise<unknown>[] = [];
  try {
    for (const [name, text] of changes) {
      requests.push(text === undefined ? store.delete(name) : store.put(text, name));
      stamps.set(runOf(name), stamp);
    }
    requests.push(transaction.objectStore(STAMPS).put(stamps, STAMPS));
  } catch (error) {
    transaction.abort(); // Or the writes before this one would be kept.
    requests.push(Promise.reject(error));
  }
  return Promise.all(requests);
}

export class Database {
  readonly #name: string;
  #connection: IDBPDatabase<Layout> | undefined;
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
        transaction.done,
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

  #open(): Promise<IDBPDatabase<Layout>> {
    return openDB<Layout>(this.#name, 1, {
      upgrade(database, _from, _to, transaction) {
        transaction.done.catch(() => {}); // If it fails, so does the opening.
        database.createObjectStore(FILES);
        database.createObjectStore(STAMPS);
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
  }

  async #readAndWrite(
    transaction: Transaction,
    changes: Changes,
  ): Promise<{ news: Map<string, Files>; stamps: Stamps }> {
    const stamps: Stamps = new Map(await transaction.objectStore(STAMPS).get(STAMPS));
    const unseen = [...stamps.keys()].filter((run) => stamps.get(run) !== this.#seen.get(run));
    const allowed = new Map([...changes].filter(([name]) => !unseen.includes(runOf(name))));
    if (allowed.size > 0) await write(transaction as Transaction<"readwrite">, allowed, stamps);
    const news = await Promise.all(unseen.map((run) => readRun(transaction, run)));
    return { news: new Map(news), stamps };
  }
}
