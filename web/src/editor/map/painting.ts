// Turns a stroke into changes to the text. The picture is a piece of endless rock: it grows to hold
// whatever is painted outside it, with a wall round that.
import type { Text } from "@codemirror/state";
import type { Row, Section, Swatch } from "../../core/workshop.js";
import { addToLegend, type Change, leastChange } from "../text/changes.js";
import { type Cell, type Grid, rectangleBetween } from "./cells.js";

export const HERO = "@";
const WALL = "#";
const BLANK = " ";

export interface Painting {
  changes: Change[];
  /** Where the picture's old top left cell now is. */
  shift: Cell;
}

export const gridOf = ({ rows }: Section): Grid => rows.map(({ symbols }) => [...symbols]);

function grownFor(cells: Cell[], grid: Grid): { grown: Grid; shift: Cell } {
  const shift = { x: 0, y: 0 };
  let width = grid[0]?.length ?? 0;
  let height = grid.length;
  for (const { x, y } of cells) {
    shift.x = Math.max(shift.x, 1 - x);
    shift.y = Math.max(shift.y, 1 - y);
    width = Math.max(width, x + 2);
    height = Math.max(height, y + 2);
  }
  const rock = grid.some((row) => row.includes(BLANK)) ? BLANK : WALL; // As the author draws it.
  const grown = Array.from({ length: height + shift.y }, (_, y) =>
    Array.from({ length: width + shift.x }, (_, x) => grid[y - shift.y]?.[x - shift.x] ?? rock),
  );
  return { grown, shift };
}

function paintedGrid(
  grid: Grid,
  cells: Cell[],
  swatch: Swatch,
  floor: string,
): { grown: Grid; shift: Cell } {
  const { grown, shift } = grownFor(swatch.isWall ? [] : cells, grid);
  const change = ({ x, y }: Cell, symbol: string, was: (old: string) => boolean): void => {
    const row = grown[y + shift.y];
    const old = row?.[x + shift.x];
    if (row && old !== undefined && was(old)) row[x + shift.x] = symbol;
  };
  // There is one hero, who is moved and never painted over.
  if (swatch.symbol === HERO) {
    for (const row of grown) while (row.includes(HERO)) row[row.indexOf(HERO)] = floor;
  }
  for (const cell of cells) change(cell, swatch.symbol, (old) => old !== HERO);
  for (const { x, y } of swatch.isWall ? [] : cells) {
    for (const near of rectangleBetween({ x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 }))
      change(near, WALL, (old) => old === BLANK);
  }
  return { grown, shift };
}

/** What is on a row's line beside its cells: an indent, a mail's quoting, a comment. */
interface Margins {
  left: string;
  right: string;
}

const withoutComment = (line: string): string => line.replace(/\s+\/\/.*/, "");

/** Undefined if the line is not simply its symbols, as with tabs or walls of box lines. */
function marginsOf(line: string, { symbols }: Row): Margins | undefined {
  const drawn = symbols.trimEnd();
  const at = withoutComment(line).lastIndexOf(drawn);
  return at < 0 ? undefined : { left: line.slice(0, at), right: line.slice(at + drawn.length) };
}

/** A picture that has any row in a fancy form is written out plain, or its rows would not line up. */
function marginsOfPicture(lines: string[], rows: Row[]): Margins[] {
  const margins = rows.map((row, y) => marginsOf(lines[y] ?? "", row));
  if (margins.every((found) => found !== undefined)) return margins;
  return lines.map((line) => ({ left: "", right: line.slice(withoutComment(line).length) }));
}

function changesTo(doc: Text, { rows }: Section, grid: Grid, rowsAbove: number): Change[] {
  const lines = rows.map(({ line }) => doc.line(line));
  const margins = marginsOfPicture(
    lines.map(({ text }) => text),
    rows,
  );
  const drawn = grid.map((row) => row.join("").trimEnd() || WALL); // A blank line is no row.
  return lines.map(({ from, text }, y) => {
    const { left = "", right = "" } = margins[y] ?? {};
    const above = y === 0 ? drawn.slice(0, rowsAbove) : [];
    const below = y === lines.length - 1 ? drawn.slice(rowsAbove + lines.length) : [];
    const block = [...above, drawn[rowsAbove + y] + right, ...below];
    return leastChange(from, text, block.map((row) => left + row).join("\n"));
  });
}

/** `floor` is the symbol to leave where the hero was. Undefined if nothing would change. */
export function paint(
  doc: Text,
  level: Section,
  cells: Cell[],
  swatch: Swatch,
  floor: string,
): Painting | undefined {
  const grid = gridOf(level);
  const { grown, shift } = paintedGrid(grid, cells, swatch, floor);
  if (grown.join("\n") === grid.join("\n")) return undefined;
  const legend = swatch.legendLine ? [addToLegend(doc, level, swatch.legendLine)] : [];
  const changes = changesTo(doc, level, grown, shift.y).filter(
    ({ from, to, insert }) => insert || to !== from,
  );
  return { changes: [...legend, ...changes], shift };
}
