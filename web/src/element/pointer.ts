import type { Terminal } from "@xterm/xterm";

/** The button numbers of SGR mouse reports, which the core reads as it would a terminal's. */
const GESTURES = { click: 0, rightClick: 2, hover: 35 } as const;

/**
 * "column;row", counting from 1, or undefined outside the grid. It is measured here because
 * xterm.js names the wrong cell when the page scales the element.
 */
function cellUnder(event: MouseEvent, terminal: Terminal): string | undefined {
  const grid = terminal.element?.querySelector(".xterm-screen")?.getBoundingClientRect();
  if (!grid) return undefined;
  const across = (event.clientX - grid.left) / grid.width;
  const down = (event.clientY - grid.top) / grid.height;
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
  return `${Math.floor(across * terminal.cols) + 1};${Math.floor(down * terminal.rows) + 1}`;
}

/** Reports the mouse over an open terminal. The wheel is left to the page. */
export function reportPointer(terminal: Terminal, send: (bytes: string) => void): void {
  const surface = terminal.element as HTMLElement;
  let hovered: string | undefined;
  let wasFocused = false; // The click that gives the game the keyboard must not also move the hero.

  const report = (gesture: keyof typeof GESTURES, cell: string | undefined): void => {
    if (cell !== undefined) send(`\x1b[<${GESTURES[gesture]};${cell}M`);
  };

  surface.addEventListener("pointermove", (event) => {
    const cell = cellUnder(event, terminal);
    if (event.pointerType === "touch" || event.buttons !== 0 || cell === hovered) return;
    hovered = cell;
    report("hover", cell);
  });
  surface.addEventListener("pointerleave", () => {
    // The corner is never part of the map, so this takes away the path that was shown.
    if (hovered !== undefined) report("hover", "1;1");
    hovered = undefined;
  });
  surface.addEventListener("pointerdown", () => {
    wasFocused = surface.matches(":focus-within");
  });
  surface.addEventListener(
    "mousedown",
    (event) => {
      if (event.detail < 2) return;
      // Two quick clicks are two moves. Only dragging selects text.
      event.stopPropagation();
      event.preventDefault();
    },
    { capture: true },
  );
  surface.addEventListener("click", (event) => {
    if (wasFocused && !terminal.hasSelection()) report("click", cellUnder(event, terminal));
  });
  surface.addEventListener(
    "contextmenu",
    (event) => {
      if (terminal.hasSelection()) return; // The browser's menu can copy it.
      event.stopPropagation();
      event.preventDefault();
      report("rightClick", cellUnder(event, terminal));
    },
    { capture: true },
  );
}
