// Who is playing which run. The core wants an answer at once and Web Locks give theirs later, so a
// claim is granted from what is known, and taken back if that proves wrong.

export interface ClaimsListener {
  /** This game has taken a lock. */
  onTaken(): void;
  /** Another has let go of one. */
  onFreed(): void;
  onLost(): void;
}

/** How long a page that is being reloaded or closed may take to let go of its locks. */
const GRACE_MS = 500;

const grace = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, GRACE_MS));

/** Games on one page need no lock to know of each other. */
const activeOnThisPage = new Set<Claims>();

/** Resolves to the means of letting go, or to nothing if another holds the lock. */
function tryLock(name: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((letGo) => resolve(letGo)) : resolve(undefined);
    // Insecure pages and sandboxed frames have no locks, and rely on the database's stamps.
    const request = async (): Promise<void> =>
      navigator.locks.request(name, { ifAvailable: true }, hold);
    request().catch(() => resolve(() => {}));
  });
}

async function heldLocks(): Promise<string[]> {
  try {
    const { held = [] } = await navigator.locks.query();
    return held.filter(({ mode }) => mode === "exclusive").map(({ name = "" }) => name);
  } catch {
    return [];
  }
}

export class Claims {
  readonly #prefix: string;
  readonly #listener: ClaimsListener;
  // These three go by the name of the lock.
  readonly #wanted = new Set<string>();
  readonly #held = new Map<string, Promise<(() => void) | undefined>>();
  readonly #elsewhere = new Map<string, Promise<void>>();
  #watching = new AbortController();

  constructor(storageName: string, listener: ClaimsListener) {
    this.#prefix = `${storageName}/`;
    this.#listener = listener;
  }

  claim(name: string): boolean {
    const lock = this.#prefix + name;
    if (this.#wanted.has(lock) || this.#elsewhere.has(lock)) return false;
    if ([...activeOnThisPage].some((game) => game.#wanted.has(lock))) return false;
    this.#wanted.add(lock);
    return true;
  }

  release(name: string): void {
    this.#wanted.delete(this.#prefix + name);
  }

  has(name: string): boolean {
    return this.#wanted.has(this.#prefix + name);
  }

  /** While inactive it keeps its claims in mind, but leaves their locks to others. */
  setActive(active: boolean): void {
    if (active) {
      activeOnThisPage.add(this);
    } else {
      activeOnThisPage.delete(this);
      this.#watching.abort();
      this.#watching = new AbortController();
    }
  }

  takeLocks(): void {
    for (const lock of this.#wanted) {
      if (this.#needs(lock) && !this.#held.has(lock)) this.#held.set(lock, this.#take(lock));
    }
  }

  dropSpareLocks(): void {
    for (const [lock, taking] of this.#held) {
      if (this.#needs(lock)) continue;
      this.#held.delete(lock);
      taking.then((letGo) => letGo?.());
    }
  }

  /** Learns which locks others hold, and watches for each to be let go. */
  async survey(): Promise<void> {
    for (const lock of await heldLocks()) {
      const isHere = [this, ...activeOnThisPage].some((game) => game.#held.has(lock));
      const known = isHere || this.#elsewhere.has(lock);
      if (known || !lock.startsWith(this.#prefix) || !activeOnThisPage.has(this)) continue;
      this.#elsewhere.set(lock, this.#watch(lock));
    }
  }

  /** The first survey, which must not mistake this page's last life for another tab. */
  async surveyPatiently(): Promise<void> {
    await Promise.race([this.survey(), grace()]);
    if (this.#elsewhere.size > 0)
      await Promise.race([Promise.all(this.#elsewhere.values()), grace()]);
  }

  #needs(lock: string): boolean {
    return this.#wanted.has(lock) && activeOnThisPage.has(this);
  }

  async #take(lock: string): Promise<(() => void) | undefined> {
    const letGo = (await tryLock(lock)) ?? (await grace().then(() => tryLock(lock)));
    if (letGo) {
      this.#listener.onTaken();
    } else if (this.#needs(lock)) {
      this.#held.delete(lock);
      this.#listener.onLost();
      this.survey();
    }
    return letGo;
  }

  // A tab that dies says nothing, but whoever is waiting for its lock is then given it.
  async #watch(lock: string): Promise<void> {
    const options = { mode: "shared", signal: this.#watching.signal } as const;
    const freed = await navigator.locks.request(lock, options, () => true).catch(() => false);
    this.#elsewhere.delete(lock);
    if (freed) this.#listener.onFreed();
  }
}
