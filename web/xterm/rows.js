// Rebuilding and repainting rows is most of the time from a key to the screen. xterm.js redraws all
// those between the first and last that changed, which with a status above and a log below is all.

/** What each row's element was last drawn from. */
const drawnFrom = new WeakMap();

/** Notes the cells and whatever else the row's look depends on, and tells whether any is new. */
export function needsDrawing(row, cells, circumstances) {
  const last = drawnFrom.get(row);
  const isSame =
    row.hasChildNodes() && // xterm.js empties every row when the font changes.
    last?.circumstances === circumstances &&
    last.cells.length === cells.length &&
    last.cells.every((word, index) => word === cells[index]);
  if (!isSame) drawnFrom.set(row, { cells: cells.slice(), circumstances });
  return !isSame;
}

/** Leaves in place the spans at either end that are as they were. */
export function updateSpans(row, ...spans) {
  const old = [...row.children];
  while (old.at(-1)?.isEqualNode(spans.at(-1))) {
    old.pop();
    spans.pop();
  }
  let kept = 0;
  while (old[kept]?.isEqualNode(spans[kept])) ++kept;
  for (const span of old.slice(kept)) span.remove();
  if (kept > 0) old[kept - 1].after(...spans.slice(kept));
  else row.prepend(...spans);
}
