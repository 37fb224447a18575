import type { Terminal } from "@xterm/xterm";

/** The button numbers of SGR mouse reports, which the core reads as it would a terminal's. */
const GESTURES = { click: 0, rightClick: 2, hover: 35, wheelUp: 64, wheelDown: 65 } as const;

const LONG_PRESS_MS = 450;
const FINGER_SLIP_PX = 10;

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

/** Timed here, because not every phone takes a long press for a right click. */
function watchLongPress(surface: HTMLElement, onLongPress: (press: PointerEvent) => void): void {
  let press: PointerEvent | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => clearTimeout(timer);
  surface.addEventListener("pointerdown", (event) => {
    cancel();
    press = event;
    if (event.pointerType === "touch") timer = setTimeout(() => onLongPress(event), LONG_PRESS_MS);
  });
  surface.addEventListener("pointermove", ({ x, y }) => {
    if (press && Math.hypot(x - press.x, y - press.y) > FINGER_SLIP_PX) cancel();
  });
  surface.addEventListener("pointerup", cancel);
  surface.addEventListener("pointercancel", cancel);
}

/** Tells of the wheel and of swipes in whole rows, downward, but only while the game `scrolls`. */
function watchScrolling(
  terminal: Terminal,
  scrolls: () => boolean,
  onRows: (rows: number) => void,
): void {
  const surface = terminal.element as HTMLElement;
  const rowHeight = (): number => surface.getBoundingClientRect().height / terminal.rows;
  let remainder = 0;
  let fingerY = 0;
  const scroll = (rows: number): void => {
    const whole = Math.trunc(remainder + rows);
    remainder += rows - whole;
    if (whole !== 0) onRows(whole);
  };

  surface.addEventListener(
    "wheel",
    (event) => {
      event.stopPropagation(); // xterm.js would turn it into arrow keys.
      // A game that the reader is only scrolling past must not catch the wheel, nor stop a zoom.
      if (!scrolls() || event.ctrlKey || !surface.matches(":focus-within")) return;
      event.preventDefault();
      const rowsPerUnit = [1 / rowHeight(), 1, terminal.rows][event.deltaMode] ?? 1;
      scroll(event.deltaY * rowsPerUnit);
    },
    { capture: true, passive: false },
  );
  surface.addEventListener("pointerdown", ({ y, isPrimary }) => {
    if (isPrimary) [fingerY, remainder] = [y, 0];
  });
  surface.addEventListener("pointermove", ({ y, isPrimary, pointerType }) => {
    if (pointerType !== "touch" || !isPrimary) return;
    if (scrolls()) scroll((fingerY - y) / rowHeight());
    fingerY = y;
  });
}

/** Reports the mouse and fingers over an open terminal. */
export function reportPointer(
  terminal: Terminal,
  send: (bytes: string) => void,
  scrolls: () => boolean,
): void {
  const surface = terminal.element as HTMLElement;
  let hovered: string | undefined;
  let byTouch = false;
  let clickActs = false;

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
  surface.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType === "touch";
    // The click that gives the game the keyboard must not also move the hero. A tap has no such job.
    clickActs = byTouch || surface.matches(":focus-within");
  });
  watchLongPress(surface, (press) => {
    clickActs = false;
    report("rightClick", cellUnder(press, terminal));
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
  watchScrolling(terminal, scrolls, (rows) => {
    clickActs = false;
    for (let row = 0; row < Math.abs(rows); ++row)
      report(rows < 0 ? "wheelUp" : "wheelDown", "1;1");
  });
  surface.addEventListener("click", (event) => {
    if (clickActs && !terminal.hasSelection()) report("click", cellUnder(event, terminal));
  });
  surface.addEventListener(
    "contextmenu",
    (event) => {
      if (terminal.hasSelection()) return; // The browser's menu can copy it.
      event.stopPropagation();
      event.preventDefault();
      if (!byTouch) report("rightClick", cellUnder(event, terminal));
    },
    { capture: true },
  );
}
