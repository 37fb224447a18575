// Which run is whose, among games that share a page and a store. One without a seed would
// otherwise take up whichever run was played last.
import type { Refusal, View } from "../protocol.js";

const occupants = new Map<string, WeakRef<Element>>();

/** As "2.0." for the first frame in the third. Even a frame from another site may count so. */
function framePath(view: Window): string {
  const { parent } = view;
  if (parent === view) return "";
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${framePath(parent)}${siblings.indexOf(view)}.`;
}

/** The first that is free. Elements start in the page's order, so it is the same at each visit. */
function takeNumbered(prefix: string, element: Element): string {
  for (const [key, occupant] of occupants) {
    if (occupant.deref() === element && key.startsWith(prefix)) return key;
    if (occupant.deref() === element || !occupant.deref()?.isConnected) occupants.delete(key);
  }
  let number = 0;
  while (occupants.has(prefix + number)) number++;
  occupants.set(prefix + number, new WeakRef(element));
  return prefix + number;
}

/** Where storage is forbidden or full, the warning about saves says all that there is to say. */
function quietly<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** An element's place on its page, and the seed that was last played there. */
export class Seat {
  readonly #page: string;
  readonly #key: string;
  #seed: string | undefined;

  constructor(element: Element, storageName: string) {
    this.#page = `rushlight:${encodeURIComponent(storageName)} ${location.pathname} `;
    const frame = this.#page + framePath(window);
    this.#key = element.id ? `${frame}#${element.id}` : takeNumbered(frame, element);
  }

  /** What this tab remembers comes first, since another may have the same page open. */
  seeds(): { ownSeed: string | undefined; otherSeeds: string } | undefined {
    return quietly(() => ({
      ownSeed: sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key) ?? undefined,
      otherSeeds: Object.keys(localStorage)
        .filter((key) => key.startsWith(this.#page) && key !== this.#key)
        .map((key) => localStorage.getItem(key))
        .join(" "),
    }));
  }

  note(view: View | Refusal): void {
    if ("error" in view || view.seed === this.#seed) return;
    this.#seed = view.seed;
    quietly(() => {
      for (const store of [sessionStorage, localStorage]) store.setItem(this.#key, view.seed);
    });
  }
}
