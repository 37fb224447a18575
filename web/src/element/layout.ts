// Chooses a font size and a grid to suit a box.
import type { GridSize, WantedGrid } from "../core/app.js";
import { FONT_FAMILY } from "./fonts.js";
import type { Shell } from "./shell.js";

/** In CSS pixels. */
interface Extent {
  width: number;
  height: number;
}

export interface Layout extends GridSize {
  fontSize: number;
}

/** Sizes are the height of a row, in CSS pixels, which is also the side of a square of the map. */
interface Goal extends GridSize {
  smallest: number;
  largest: number;
}

const ROW_IN_EMS = 1.2;
const SMALLEST = 10;
const SMALLEST_BY_CHOICE = 13;
const LEAST: Goal = { columns: 36, rows: 18, smallest: SMALLEST, largest: 20 };
const TERMINAL: Goal = { columns: 80, rows: 24, smallest: 14, largest: 28 };
/** Under a finger, a part of the map in larger squares is worth more than the whole of it. */
const HANDHELD: Goal = { ...TERMINAL, smallest: LEAST.largest };
const DESKTOP: Goal = { columns: 106, rows: 30, smallest: 18, largest: 48 };

/** Until there is a game to ask. */
export const USUALLY_WANTED: WantedGrid = { least: LEAST, desktop: DESKTOP };

/**
 * Chromium rounds a font's size down to hundredths, which would leave each column a little short.
 * With any more to spare than this, xterm.js would give text and pictures a letter spacing each.
 */
const fontSizeFor = (row: number): number =>
  Math.ceil((100 * row) / ROW_IN_EMS - 0.01) / 100 + 0.001;

/** Measures as xterm.js does, which rounds a row up to whole device pixels. */
function cellExtent(ruler: CanvasRenderingContext2D, fontSize: number): Extent {
  ruler.font = `${fontSize}px ${FONT_FAMILY}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = ruler.measureText("W");
  const height = fontBoundingBoxAscent + fontBoundingBoxDescent;
  return { width, height: Math.ceil(height * devicePixelRatio) / devicePixelRatio };
}

/**
 * The largest font that gives a desktop's grid, or else a terminal's or a phone's, or a little less
 * if that gives the least that is `wanted`. Returns it times `scale`, and the cells that fit.
 */
function layoutFor(box: Extent, scale: number, wanted: WantedGrid): Layout {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  // A column is half a row. Unless it is whole pixels too, pictures blur and walls show seams.
  const step = devicePixelRatio < 2 ? 2 : 1;
  const layoutAt = (size: number): Layout => {
    const fontSize = fontSizeFor(size);
    const cell = cellExtent(ruler, fontSize);
    return {
      fontSize,
      columns: Math.max(2, Math.floor(box.width / cell.width)),
      rows: Math.max(1, Math.floor(box.height / cell.height)),
    };
  };
  const meeting = (goal: Goal): number | undefined => {
    for (let size = goal.largest; size >= goal.smallest; size -= step) {
      const { columns, rows } = layoutAt(size);
      if (columns >= goal.columns && rows >= goal.rows) return size;
    }
    return undefined;
  };

  const middling = matchMedia("(pointer: coarse)").matches ? HANDHELD : TERMINAL;
  const usual =
    meeting({ ...DESKTOP, ...wanted.desktop }) ?? meeting(middling) ?? meeting(LEAST) ?? SMALLEST;
  const chosen =
    meeting({ ...wanted.least, smallest: SMALLEST_BY_CHOICE, largest: usual }) ?? usual;
  const scaled = Math.round((chosen * scale) / step) * step;
  return layoutAt(meeting({ ...LEAST, largest: scaled }) ?? SMALLEST);
}

/** There is none for a box that is hidden. */
export function layoutIn({ box, gauge }: Shell, wanted: WantedGrid): Layout | undefined {
  const { clientWidth: width, clientHeight: height } = box;
  if (width === 0 || height === 0) return undefined;
  return layoutFor({ width, height }, gauge.clientWidth / 100 || 1, wanted);
}
