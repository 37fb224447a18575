import type { GridSize, WantedGrid } from "../core/app.js";
import { Display, type DisplayListener, type Expected } from "./display.js";
import { loadFonts } from "./fonts.js";
import { layoutIn, USUALLY_WANTED } from "./layout.js";
import type { Shell } from "./shell.js";

export interface LazyDisplayListener extends DisplayListener {
  /** The game has come into sight, or gone out of it. */
  onSight(): void;
}

const LONGEST_FRAME_MS = 100;

/** Sets a display up only once it is in sight or has the focus. A page may have many games. */
export class LazyDisplay {
  readonly #shell: Shell;
  readonly #listener: LazyDisplayListener;
  #sight: IntersectionObserver | undefined;
  #isInSight = false;
  #hasFonts = false;
  #display: Display | undefined;
  #expected: Expected = { typing: false, scrolling: false };
  #wanted = USUALLY_WANTED;

  constructor(shell: Shell, listener: LazyDisplayListener) {
    this.#shell = shell;
    this.#listener = listener;
    shell.box.addEventListener("focus", () => this.#openIfNeeded());
  }

  get isSeen(): boolean {
    return this.#isInSight && this.#display !== undefined;
  }

  /** The grid that it has, or would have. There is none in a box that is hidden. */
  get size(): GridSize | undefined {
    if (this.#display) return this.#display.size;
    const layout = layoutIn(this.#shell, this.#wanted);
    return layout && { columns: layout.columns, rows: layout.rows };
  }

  get isOpen(): boolean {
    return this.#display !== undefined;
  }

  start(): void {
    if (this.#sight) return;
    this.#shell.box.tabIndex = 0; // It takes the focus for the terminal that is to come.
    this.#sight = new IntersectionObserver((entries) => {
      if (!this.#sight) return;
      this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#openIfNeeded();
      this.#listener.onSight();
    });
    this.#sight.observe(this.#shell.box);
    // The terminal measures its font as it opens.
    loadFonts().then(() => {
      this.#hasFonts = true;
      this.#openIfNeeded();
      this.#listener.onSight();
    });
  }

  stop(): void {
    this.#sight?.disconnect();
    this.#display?.dispose();
    this.#sight = this.#display = undefined;
    this.#isInSight = false;
    this.#shell.box.removeAttribute("tabindex");
    this.#listener.onSight();
  }

  write(bytes: string): void {
    this.#display?.write(bytes);
  }

  /** Resolves after the next frame, or soon all the same: a tab in the background has none. */
  painted(): Promise<void> {
    return new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_FRAME_MS);
    });
  }

  makeRoomFor(wanted: WantedGrid): void {
    this.#wanted = wanted;
    this.#display?.makeRoomFor(wanted);
  }

  expect(expected: Expected): void {
    this.#expected = expected;
    this.#display?.expect(expected);
  }

  refit(): void {
    this.#display?.refit();
  }

  focus(): void {
    if (this.#display) this.#display.focus();
    else this.#shell.box.focus({ preventScroll: true });
  }

  #openIfNeeded(): void {
    if (this.#display || !this.#sight || !this.#hasFonts) return;
    const hasFocus = this.#shell.boxHasFocus();
    if (!hasFocus && !this.#isInSight) return;
    const display = new Display(this.#shell, this.#wanted, this.#listener);
    this.#display = display;
    display.expect(this.#expected);
    if (hasFocus) display.focus();
    this.#shell.box.removeAttribute("tabindex");
    this.#listener.onResize(display.size);
  }
}
