import { Terminal } from "@xterm/xterm";
import type { GridSize, WantedGrid } from "../core/app.js";
import { FONT_FAMILY } from "./fonts.js";
import { Keyboard } from "./keyboard.js";
import { layoutIn } from "./layout.js";
import { reportPointer } from "./pointer.js";
import { type CellProperties, Shaping } from "./shaping.js";
import type { Shell } from "./shell.js";
import { documentOverride } from "./strict-document.js";

export interface DisplayListener {
  wantsCharacter(character: string): boolean;
  onInput(bytes: string, held?: boolean): void;
  onResize(size: GridSize): void;
  cellProperties: CellProperties;
}

/** What the screen on show has a use for, besides keys and clicks. */
export interface Expected {
  typing: boolean;
  scrolling: boolean;
}

const THEME = { background: "#090a0f", cursor: "#f0c070", selectionBackground: "#f0c07050" };

const ALTERNATE_SCREEN = "\x1b[?1049h"; // A resize does not reflow it.
const BRACKETED_PASTE = "\x1b[?2004h"; // So that a pasted line break is not taken for Enter.

/** An xterm.js terminal that keeps itself fitted to a box. */
export class Display {
  readonly #shell: Shell;
  readonly #listener: DisplayListener;
  #expected: Expected = { typing: false, scrolling: false };
  readonly #keyboard = new Keyboard({
    wantsCharacter: (character) => this.#listener.wantsCharacter(character),
    takesText: () => this.#expected.typing,
  });
  readonly #shaping: Shaping;
  readonly #observer = new ResizeObserver(() => this.refit());
  #wanted: WantedGrid;
  readonly #terminal = new Terminal({
    fontFamily: FONT_FAMILY,
    lineHeight: 1,
    scrollback: 0,
    screenReaderMode: false,
    cursorStyle: "underline",
    cursorInactiveStyle: "none",
    altClickMovesCursor: false,
    rightClickSelectsWord: false,
    documentOverride,
    theme: THEME,
    allowProposedApi: true, // For Shaping.
  });

  constructor(shell: Shell, wanted: WantedGrid, listener: DisplayListener) {
    this.#shell = shell;
    this.#wanted = wanted;
    this.#listener = listener;
    this.#shaping = new Shaping(this.#terminal, listener.cellProperties);
    this.#terminal.attachCustomKeyEventHandler((event) => this.#onKey(event));
    // Only pasted and composed text comes this way, and neither is ever a command.
    this.#terminal.onData((text) => text && this.#expected.typing && listener.onInput(text));
    this.write(ALTERNATE_SCREEN + BRACKETED_PASTE);
    this.#fit();
    this.#observer.observe(shell.box);
    this.#observer.observe(shell.gauge);
  }

  get size(): GridSize {
    return { columns: this.#terminal.cols, rows: this.#terminal.rows };
  }

  write(bytes: string): void {
    // Only after input does xterm.js take output at once, and its timer could miss the next frame.
    // But input would also end a selection.
    if (!this.#terminal.hasSelection()) this.#terminal.input("");
    this.#shaping.prepareFor(bytes);
    this.#terminal.write(bytes);
  }

  /** Sizes the text to give such a grid, if it can then still be read. */
  makeRoomFor(wanted: WantedGrid): void {
    if (JSON.stringify(wanted) === JSON.stringify(this.#wanted)) return;
    this.#wanted = wanted;
    this.refit();
  }

  expect(expected: Expected): void {
    this.#expected = expected;
    const { textarea, element } = this.#terminal;
    textarea?.toggleAttribute("readonly", !expected.typing); // An IME then leaves its keys alone.
    element?.classList.toggle("scrolling", expected.scrolling);
  }

  focus(): void {
    this.#terminal.focus();
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#terminal.dispose();
  }

  refit(): void {
    if (this.#fit()) this.#listener.onResize(this.size);
  }

  /** Returns whether the grid changed. */
  #fit(): boolean {
    const layout = layoutIn(this.#shell, this.#wanted);
    if (!layout) return false; // xterm.js cannot measure its font while hidden.

    const { fontSize, columns, rows } = layout;
    this.#terminal.options.fontSize = fontSize;
    const isNew = columns !== this.size.columns || rows !== this.size.rows;
    if (isNew) this.#terminal.resize(columns, rows);
    if (!this.#terminal.element) this.#open();
    // Any new option has it work out its letter spacing again, or each span would carry its own.
    else if (isNew) this.#terminal.options.theme = { ...THEME };
    return isNew;
  }

  #open(): void {
    this.#terminal.open(this.#shell.box);
    this.expect(this.#expected);
    const send = (bytes: string): void => this.#listener.onInput(bytes);
    reportPointer(this.#terminal, send, () => this.#expected.scrolling);
    const keyTarget = this.#terminal.textarea as HTMLTextAreaElement;
    keyTarget.inputMode = "none"; // Or a tap would raise the on-screen keyboard.
    const help = matchMedia("(pointer: coarse)").matches ? "" : " Press question mark for help.";
    keyTarget.setAttribute("aria-label", `Rushlight, a game.${help}`);
    // So that a screen reader passes every key on, and reads our sentences in place of the map.
    keyTarget.parentElement?.setAttribute("role", "application");
    keyTarget.parentElement?.setAttribute("aria-label", "Rushlight");
  }

  /** Returns whether xterm.js should handle the event too: it only composes accents and IME text. */
  #onKey(event: KeyboardEvent): boolean {
    if (event.isComposing && this.#expected.typing) return true;
    const bytes = this.#keyboard.bytesOf(event);
    if (bytes === undefined) return false;

    event.stopPropagation();
    if (event.type === "keydown") {
      event.preventDefault();
      this.#listener.onInput(bytes, event.repeat);
    }
    return false;
  }
}
