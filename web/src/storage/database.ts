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

/** Finished runs can wait until the game is on show. */
export type Scope = "unfinished" | "all";

export interface News {
  /** The runs that others have written or deleted, as they now are. */
  written: Map<string, Files>;
  /** The runs that have gone without a trace, because the site's data was cleared. */
  vanished: Set<string>;
  /** False if some runs were outside the scope. */
  isWhole: boolean;
}

/** A request costs more than a run does, so many runs are read this many at a time. */
const BATCH = 200;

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

/** A run's id is the name of its claim, a dash and a tag. */
export const claimOf = (run: string): string => run.replace(/-[^-]*$/, "");

export const isSnapshot = (file: string): boolean => file.includes(".save");

/** The runs must be in order, and any others that lie between them are read for nothing. */
async function readBatch(transaction: Transaction, runs: string[]): Promise<[string, Files][]> {
  const store = transaction.objectStore(FILES);
  const range = IDBKeyRange.bound(`${runs[0]}.`, `${runs.at(-1)}.\uffff`);
  const [names, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const found = new Map<string, Files>(runs.map((run) => [run, new Map()]));
  for (const [index, name] of names.entries())
    found.get(runOf(name))?.set(name, String(texts[index]));
  return [...found];
}

async function readRuns(transaction: Transaction, runs: string[]): Promise<Map<string, Files>> {
  const inKeyOrder = [...runs].sort((a, b) => (`${a}.` < `${b}.` ? -1 : 1));
  const size = runs.length > BATCH ? BATCH : 1;
  const batches: Promise<[string, Files][]>[] = [];
  while (inKeyOrder.length > 0) batches.push(readBatch(transaction, inKeyOrder.splice(0, size)));
  return new Map((await Promise.all(batches)).flat());
}

async function finishedRuns(transaction: Transaction): Promise<Set<string>> {
  const names = await transaction.objectStore(FILES).getAllKeys();
  const runs = new Set(names.filter((name) => name.includes(".result")).map(runOf));
  for (const name of names) if (isSnapshot(name)) runs.delete(runOf(name));
  return runs;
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
  readonly #onClosed: () => void;
  #connection: IDBPDatabase<Layout> | undefined;
  #seen: Stamps = new Map();
  /** The finished runs that are still to be read. Finding which they are is slow. */
  #putOff: Stamps = new Map();

  /** `onClosed` is called if the browser ends the connection, as on clearing the site's data. */
  constructor(name: string, onClosed: () => void) {
    this.#name = name;
    this.#onClosed = onClosed;
  }

  /**
   * Returns what others have done since the last call, and writes all the changes but those to such
   * runs. It is one transaction, so nothing unseen is ever overwritten.
   */
  async exchange(changes: Changes, scope: Scope): Promise<News> {
    try {
      this.#connection ??= await this.#open();
      const mode = changes.size > 0 ? "readwrite" : "readonly";
      const transaction = this.#connection.transaction([FILES, STAMPS], mode);
      const [{ news, stamps }] = await Promise.all([
        this.#readAndWrite(transaction, changes, scope),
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
      terminated: () => {
        this.close();
        this.#onClosed();
      },
    });
  }

  async #readAndWrite(
    transaction: Transaction,
    changes: Changes,
    scope: Scope,
  ): Promise<{ news: News; stamps: Stamps }> {
    const stamps: Stamps = new Map(await transaction.objectStore(STAMPS).get(STAMPS));
    const vanished = new Set([...this.#seen.keys()].filter((run) => !stamps.has(run)));
    const isUnseen = (run: string): boolean => stamps.get(run) !== this.#seen.get(run);
    const unseen = [...stamps.keys()].filter(isUnseen);
    const allowed = new Map([...changes].filter(([name]) => !isUnseen(runOf(name))));
    if (allowed.size > 0) await write(transaction as Transaction<"readwrite">, allowed, stamps);

    const isNew = (run: string): boolean => scope !== "all" && !this.#seen.has(run);
    const strangers = unseen.filter(isNew);
    if (strangers.some((run) => this.#putOff.get(run) !== stamps.get(run))) {
      const finished = await finishedRuns(transaction);
      this.#putOff = new Map([...stamps].filter(([run]) => finished.has(run)));
    }
    const unread = new Set(strangers.filter((run) => this.#putOff.has(run)));
    const written = await readRuns(
      transaction,
      unseen.filter((run) => !unread.has(run)),
    );
    for (const run of unread) stamps.delete(run);
    return { news: { written, vanished, isWhole: unread.size === 0 }, stamps };
  }
}
