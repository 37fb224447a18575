// The list of what can be painted, and the choice among it.
import type { Swatch } from "../../core/workshop.js";
import { byId, make, pressOnly } from "../dom.js";
import { letterOf } from "./tiles.js";

const GROUPS = ["Ground", "Monsters", "Items", "Traps", "Legend"];
const FIRST_CHOICE = "floor";

/** What a swatch is known by from one edit to the next. A legend's words may change, and a kind's symbol. */
export const idOf = ({ group, symbol, name }: Swatch): string =>
  group === "Legend" ? idOfLegend(symbol) : name;
export const idOfLegend = (symbol: string): string => `${symbol}:`;

const labelOf = ({ group, symbol, name }: Swatch): string =>
  group === "Legend" ? `${symbol}: ${name}` : name;

function tileOf(swatch: Swatch): HTMLElement {
  const tile = make("span", { className: "tile", ariaHidden: "true" });
  tile.dataset.letter = letterOf(swatch);
  Object.assign(tile.style, { color: swatch.ink, background: swatch.paper });
  return tile;
}

export class Palette {
  readonly #list = byId("swatches");
  readonly #groups = byId("groups");
  readonly #search = byId<HTMLInputElement>("search");
  readonly #onChoice: (swatch: Swatch) => void;
  #swatches: Swatch[] = [];
  #group = "Ground";
  #chosen = FIRST_CHOICE;
  #groupOfChosen = this.#group;
  #listed = "";

  constructor(onChoice: (swatch: Swatch) => void) {
    this.#onChoice = onChoice;
    for (const group of GROUPS)
      this.#groups.append(make("button", { onclick: () => this.#openGroup(group) }, group));
    this.#search.addEventListener("input", () => this.#showList());
  }

  get chosen(): Swatch | undefined {
    return this.#withId(this.#chosen) ?? this.floor;
  }

  get floor(): Swatch | undefined {
    return this.#withId(FIRST_CHOICE);
  }

  show(swatches: Swatch[]): void {
    const known = new Set(this.#swatches.map(idOf));
    this.#swatches = swatches;
    // The author's own kind may be renamed while it is the one chosen.
    const renamed = swatches.find(
      (one) => one.group === this.#groupOfChosen && !known.has(idOf(one)),
    );
    if (renamed && !this.#withId(this.#chosen)) this.#chosen = idOf(renamed);
    this.#showList();
  }

  /** And brings it into view. */
  choose(id: string): void {
    const swatch = this.#withId(id);
    if (!swatch) return;
    this.#take(swatch);
    this.#openGroup(swatch.group);
    this.#list.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }

  #withId(id: string): Swatch | undefined {
    return this.#swatches.find((swatch) => idOf(swatch) === id);
  }

  #take(swatch: Swatch): void {
    this.#chosen = idOf(swatch);
    this.#groupOfChosen = swatch.group;
    this.#markChosen();
    this.#onChoice(swatch);
  }

  #openGroup(group: string): void {
    this.#group = group;
    this.#search.value = "";
    this.#showList();
    this.#list.scrollTo(0, 0);
  }

  #showList(): void {
    const sought = this.#search.value.trim().toLowerCase();
    const found = this.#swatches.filter(({ name, group }) =>
      sought ? name.toLowerCase().includes(sought) : group === this.#group,
    );
    pressOnly(this.#groups.children, ({ textContent }) => !sought && textContent === this.#group);
    // Making the buttons again would take the focus from one.
    const listed = JSON.stringify([
      sought,
      found.map((one) => [labelOf(one), one.picture, one.ink]),
    ]);
    if (listed !== this.#listed) {
      this.#listed = listed;
      this.#list.replaceChildren(...found.map((swatch) => this.#buttonFor(swatch)));
      const why = sought ? "Nothing has that name." : "A line such as “x: orc, asleep” shows here.";
      if (found.length === 0) this.#list.append(make("p", {}, why));
    }
    this.#markChosen();
  }

  #buttonFor(swatch: Swatch): HTMLElement {
    const onclick = (): void => this.#take(swatch);
    return make(
      "button",
      { value: idOf(swatch), title: swatch.description, onclick },
      tileOf(swatch),
      make("span", {}, labelOf(swatch)),
    );
  }

  #markChosen(): void {
    const id = this.chosen && idOf(this.chosen);
    pressOnly(this.#list.querySelectorAll("button"), (one) => one.getAttribute("value") === id);
  }
}
