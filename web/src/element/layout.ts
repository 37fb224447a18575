// Chooses a font size and a grid to suit a box.
import type { GridSize } from "../core/app.js";
import { FONT_FAMILY } from "./fonts.js";

/** In CSS pixels. */
export interface Extent {
  width: number;
  height: number;
}

export interface Layout extends GridSize {
  fontSize: number;
}

interface Goal extends GridSize {
  smallestFont: number;
  largestFont: number;
}

const SMALLEST_FONT = 8;
const SMALLEST_FONT_BY_CHOICE = 11;
const LEAST: Goal = { columns: 36, rows: 18, smallestFont: SMALLEST_FONT, largestFont: 16 };

/** Best first: the whole map beside the sidebar, the classic terminal, then a phone. */
const GOALS: Goal[] = [
  { columns: 106, rows: 30, smallestFont: 15, largestFont: 40 },
  { columns: 80, rows: 24, smallestFont: 12, largestFont: 24 },
  LEAST,
];

/** Measures as xterm.js does, which rounds a row up to whole device pixels. */
function cellExtent(ruler: CanvasRenderingContext2D, fontSize: number): Extent {
  ruler.font = `${fontSize}px ${FONT_FAMILY}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = ruler.measureText("W");
  const height = fontBoundingBoxAscent + fontBoundingBoxDescent;
  return { width, height: Math.ceil(height * devicePixelRatio) / devicePixelRatio };
}

/**
 * The largest font that meets the best goal within reach, or a little less if that gives the grid
 * that is `wanted`. Returns it times `scale`, and the cells that fit.
 */
export function layoutFor(box: Extent, scale: number, wanted: GridSize): Layout {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const layoutAt = (fontSize: number): Layout => {
    const cell = cellExtent(ruler, fontSize);
    return {
      fontSize,
      columns: Math.max(2, Math.floor(box.width / cell.width)),
      rows: Math.max(1, Math.floor(box.height / cell.height)),
    };
  };
  const meeting = (goal: Goal): Layout | undefined => {
    for (let fontSize = goal.largestFont; fontSize >= goal.smallestFont; fontSize--) {
      const layout = layoutAt(fontSize);
      if (layout.columns >= goal.columns && layout.rows >= goal.rows) return layout;
    }
    return undefined;
  };
  const bestOf = (goals: Goal[]): Layout =>
    goals.reduce<Layout | undefined>((best, goal) => best ?? meeting(goal), undefined) ??
    layoutAt(SMALLEST_FONT);

  const usual = bestOf(GOALS);
  const { fontSize } =
    meeting({ ...wanted, smallestFont: SMALLEST_FONT_BY_CHOICE, largestFont: usual.fontSize }) ??
    usual;
  return bestOf([{ ...LEAST, largestFont: Math.round(fontSize * scale) }]);
}
