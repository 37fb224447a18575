// Each of the Guild's houses: its emblem, its masonry and its floor. A wall's picture is its mortar.
import { BELL, COIN, FLAME, SKULL, WHEEL } from "./motifs.js";
import { bar, box, cut, disc, fill, fit, join, line } from "./shapes.js";

export const EMBLEMS = {
  toll_house: fit(COIN, 19),
  mill: WHEEL,
  belfry: BELL,
  ossuary: SKULL,
  chandlery: join(fit(FLAME, 9, 12, 5.5), box(8, 11, 8, 9), box(4.5, 20, 15, 2.4, 1)),
};

/** The side of a wall that is seen from the south: a top, a ledge, a frieze and its shadow. */
const faced = (/** @type {import("./shapes.js").Shape} */ frieze) =>
  join(bar("M0 .5H24", 1), box(0, 7, 24, 1.8), frieze, box(0, 22.5, 24, 3));

const cobbles = cut(
  box(0, -1, 24, 26),
  ...[
    [0.5, 0.5, 13],
    [14.5, 0.5, 9],
    [-5, 12.5, 11],
    [7, 12.5, 11],
    [19, 12.5, 11],
  ].map(([x, y, width]) => box(x, y, width, 11, 3.5)),
);
const skull = join(disc(8.8, 14, 2.2), disc(15.2, 14, 2.2), fill("M12 16l1.3 2.7h-2.6z"));
const comb = "M0 4L6 0L12 4L18 0L24 4M0 4V12L6 16L12 12L18 16L24 12V4M12 4V12M6 16V24M18 16V24";

/** @type {Record<string, Record<string, import("./shapes.js").Shape>>} */
export const MASONRY = {
  toll_house: {},
  mill: {
    wall: cobbles,
    wall_face: faced(bar("M4 8V24M12 8V24M20 8V24", 1.2)),
    floor: line("M9.5 12q1.2-1.3 2.5 0t2.5 0", 1),
  },
  belfry: {
    wall: bar("M0 .5H24M.5 0V25M12.5 0V25", 1),
    wall_face: faced(
      join(fill("M3 23V15q0-3 3-4.5q3 1.5 3 4.5v8zM15 23V15q0-3 3-4.5q3 1.5 3 4.5v8z")),
    ),
    floor: bar("M12 10V14M10 12H14", 0.9),
  },
  ossuary: {
    wall: line("M3 4H15M9 12H21M3 20H15M20 4h1M3 12h1M20 20h1", 1.8),
    wall_face: faced(
      join(skull, cut(box(0, 8, 24, 16), box(3.5, 8.5, 17, 13, 5), box(8, 18, 8, 6))),
    ),
    floor: join(disc(9, 10, 0.9), disc(15, 14.5, 0.7)),
  },
  chandlery: {
    wall: bar(comb, 1),
    wall_face: faced(line("M3 9v5M9 9v9M15 9v3M21 9v7", 2.6)),
    floor: fill("M12 10.2l1.8 1.8L12 13.8L10.2 12z"),
  },
};
