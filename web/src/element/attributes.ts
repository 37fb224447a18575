// The element's attributes, and the properties that mirror them.

/** Each property reads and writes its attribute. `null` and `undefined` remove it. */
export interface RushlightProperties {
  mode: string | null;
  seed: string | number | bigint | null;
  daily: boolean;
  calling: string | null;
  name: string | null;
  theme: string | null;
  graphics: string | null;
  storage: string | null;
  sound: boolean;
  levelSrc: string | null;
  replaySrc: string | null;
  shareUrl: string | null;
}

const ATTRIBUTES: Record<keyof RushlightProperties, string> = {
  mode: "mode",
  seed: "seed",
  daily: "daily",
  calling: "calling",
  name: "name",
  theme: "theme",
  graphics: "graphics",
  storage: "storage",
  sound: "sound",
  levelSrc: "level-src",
  replaySrc: "replay-src",
  shareUrl: "share-url",
};

/** A change to one of these asks for another game. */
export const GAME_ATTRIBUTES = [
  "mode",
  "seed",
  "daily",
  "calling",
  "storage",
  "level-src",
  "replay-src",
];

/** Some frameworks write a false flag out as the word. */
export function hasFlag(element: Element, attribute: string): boolean {
  return (element.getAttribute(attribute) ?? "false") !== "false";
}

export function reflectAttributes(prototype: HTMLElement): void {
  for (const [property, attribute] of Object.entries(ATTRIBUTES)) {
    const isFlag = property === "daily" || property === "sound";
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: HTMLElement): string | boolean | null {
        return isFlag ? hasFlag(this, attribute) : this.getAttribute(attribute);
      },
      set(this: HTMLElement, value: unknown): void {
        if ((value ?? false) === false) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value === true ? "" : String(value));
      },
    });
  }
}

/** A property that was set before the script arrived would hide its accessor for good. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const property of Object.keys(ATTRIBUTES)) {
    if (!Object.hasOwn(element, property)) continue;
    const value: unknown = Reflect.get(element, property);
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
