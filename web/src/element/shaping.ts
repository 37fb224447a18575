// xterm.js sets each cell apart from the next, and trusts the font to keep the row in step. That
// leaves Arabic unjoined and Hebrew backwards, and lets a missing glyph push the rest of a row along.
import type { Terminal } from "@xterm/xterm";

/** The core's answer to xterm.js about one character. See web/cell_properties.hpp. */
export type CellProperties = (codePoint: number, preceding: number) => number;

/** Anything but the alphabets and symbols that every monospace font has, and our own tiles. */
const UNSURE = /[^\0-\u02ff\u0370-\u0482\u2010-\u266a\u{100000}-\u{10ffff}]/u;

const SET_BY_CELL = "Latn Grek Cyrl Hani Hira Kana Hang Bopo Zyyy Zinh".split(" ");
const LETTER = `[^\\p{Co}${SET_BY_CELL.map((script) => `\\p{sc=${script}}`).join("")}]`;
const MARK = "[\\p{M}\\p{Cf}\\u0640]";
/** Words that only read rightly if the browser lays them out together. */
const PHRASE = new RegExp(`${LETTER}(?:(?:[\\p{P}\\p{N}]| (?! ))*${LETTER}|${MARK})*`, "gu");

const widthIn = (properties: number): 0 | 1 | 2 => ((properties >> 1) & 3) as 0 | 1 | 2;

/** Has a terminal divide text into cells as the core does, and keep every script to its cells. */
export class Shaping {
  readonly #terminal: Terminal;
  readonly #properties: CellProperties;
  #observer: MutationObserver | undefined;

  constructor(terminal: Terminal, properties: CellProperties) {
    this.#terminal = terminal;
    this.#properties = properties;
    terminal.unicode.register({
      version: "core",
      charProperties: properties,
      wcwidth: (codePoint) => widthIn(properties(codePoint, 0)),
    });
    terminal.unicode.activeVersion = "core";
  }

  /** Shaping slows every row, so it starts only with the first output that needs it. */
  prepareFor(output: string): void {
    if (this.#observer || !UNSURE.test(output)) return;
    const rows = this.#terminal.element?.querySelector(".xterm-rows");
    if (!rows) return;
    rows.classList.add("shaped");
    this.#terminal.registerCharacterJoiner((text) =>
      Array.from(text.matchAll(PHRASE), ({ 0: phrase, index }) => [index, index + phrase.length]),
    );
    this.#observer = new MutationObserver((changes) => {
      for (const { addedNodes } of changes) {
        for (const node of addedNodes) if (node instanceof HTMLSpanElement) this.#fit(node);
      }
    });
    this.#observer.observe(rows, { childList: true, subtree: true });
  }

  #fit(span: HTMLSpanElement): void {
    const text = span.textContent ?? "";
    if (!span.parentElement || !UNSURE.test(text)) return;
    const cell = Number.parseFloat(span.parentElement.style.width) / this.#terminal.cols;
    const width = this.#columnsOf(text) * cell;
    span.style.width = `${width}px`;
    if (text.search(PHRASE) < 0) return;

    // xterm.js gives a phrase all the room that it has to spare as the spacing of each letter.
    const spare = Number.parseFloat(span.style.letterSpacing) || 0;
    span.style.letterSpacing = "0";
    if (spare < 0) span.style.fontSize = `${width / (width - spare)}em`;
  }

  #columnsOf(text: string): number {
    let columns = 0;
    let preceding = 0;
    for (const character of text) {
      const properties = this.#properties(character.codePointAt(0) ?? 0, preceding);
      const joins = (properties & 1) !== 0;
      columns += widthIn(properties) - (joins ? widthIn(preceding) : 0);
      preceding = properties;
    }
    return columns;
  }
}
