// The cells that each tool covers.

export interface Cell {
  x: number;
  y: number;
}

/** A picture's symbols, by row. */
export type Grid = string[][];

/** It goes round corners, so a quick stroke leaves no gap that the hero could not walk. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells = [from];
  for (let { x, y } = from; x !== to.x || y !== to.y; cells.push({ x, y })) {
    const isBehind = (Math.abs(x - from.x) + 0.5) * down < (Math.abs(y - from.y) + 0.5) * across;
    if (isBehind) x += Math.sign(to.x - from.x);
    else y += Math.sign(to.y - from.y);
  }
  return cells;
}

export function rectangleBetween(a: Cell, b: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) cells.push({ x, y });
  }
  return cells;
}

/** All that have the same symbol, and join it side to side. */
export function regionAround(start: Cell, grid: Grid): Cell[] {
  const unseen = grid.map((row) => row.map((symbol) => symbol === grid[start.y]?.[start.x]));
  const cells: Cell[] = [];
  const reach = (x: number, y: number): void => {
    const row = unseen[y];
    if (!row?.[x]) return;
    row[x] = false;
    cells.push({ x, y });
  };
  reach(start.x, start.y);
  for (const { x, y } of cells) {
    for (const step of [-1, 1]) {
      reach(x + step, y);
      reach(x, y + step);
    }
  }
  return cells;
}
