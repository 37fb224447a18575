// Plain things that several of Heist's pictures are made of. Each fills its square, to be fitted.
import { bar, box, cut, disc, fill, join, line, paired, ring, turn } from "./shapes.js";

export const FLAME = fill(
  "M12 1C13 6 19 9 19 15a7 7 0 0 1-14 0C5 12 7 10 8 8c1 2 1 3 2 3c1-3 0-6 2-10z",
);
export const DROP = fill("M12 2L18 13a6.8 6.8 0 1 1-12 0z");
export const BELL = join(
  fill("M12 2.5c-5 0-6 4-6 8c0 3-1 4.5-3 6V18h18v-1.5c-2-1.5-3-3-3-6c0-4-1-8-6-8z"),
  disc(12, 20, 2.6),
);
export const COIN = cut(disc(12, 12, 10), box(10.3, 6.5, 3.4, 11));
export const EYE = join(
  cut(fill("M1 12Q12 -1 23 12Q12 25 1 12z"), disc(12, 12, 4.7)),
  disc(12, 12, 2.4),
);
export const HEART = paired(fill("M12 22C6 17 2 13.5 2 8.5C2 2.5 10 1.5 12 7z"));
export const MOON = cut(disc(12, 12, 10), disc(17, 8.5, 8.5));
export const SNORE = bar("M4 4H19L5 20H20", 4);
export const NOTE = join(
  disc(8, 18, 5, 4),
  bar("M11.7 18V3", 2.6),
  fill("M11 2q2 4 9 6v5q-5-3-9-4z"),
);
export const PUFF = join(
  disc(6.5, 14, 5),
  disc(12, 9.5, 6),
  disc(18, 14, 4.8),
  box(7, 13, 11, 5.9),
);
export const FOOTPRINT = join(disc(12, 8.5, 5, 7), box(8.3, 17, 7.4, 5.5, 2.5));
export const SKULL = cut(
  join(disc(12, 10, 9, 8), box(7, 14, 10, 8, 1)),
  paired(disc(8.2, 11, 2.6)),
  fill("M12 13.5l1.5 3h-3z"),
  paired(box(9.7, 19, 1.2, 4)),
);
export const PURSE = join(
  fill("M9.5 9h5c3 2.5 5 5.5 5 8.5q0 4-7.5 4t-7.5-4c0-3 2-6 5-8.5z"),
  fill("M9.7 7.8L7.5 3l3 1L12 2.5L13.5 4l3-1l-2.2 4.8z"),
);
export const HAND = join(
  box(6, 11, 13, 11, 4),
  line("M7.5 13V5M11 12V3M14.5 12V3.5M17.8 13V6.5M7 18L3 13", 2.5),
);
export const HOURGLASS = join(
  bar("M4 3H20M4 21H20", 2.4),
  fill("M6 5h12q0 4-5 7q5 3 5 7H6q0-4 5-7q-5-3-5-7z"),
);
export const LANTERN = join(
  cut(box(6, 8, 12, 13, 2), disc(12, 14.5, 2.8, 4)),
  box(4.5, 20, 15, 2.2),
  ring(12, 6, 4.5, 1.8),
);
export const PERSON = join(disc(12, 6.5, 4.3), fill("M4.5 22v-4q0-6 7.5-6t7.5 6v4z"));
export const BRICKS = cut(
  box(2, 3, 20, 18),
  bar("M0 9H24M0 15H24M12 0V9M7 9V15M17 9V15M12 15V24", 1.3),
);
export const SLASH = line("M4 20L20 4", 2.4);

/** @type {(points: number, outer: number, inner: number) => import("./shapes.js").Shape} */
export const star = (points, outer, inner) =>
  fill(
    `M${Array.from({ length: 2 * points }, (_, index) => {
      const radius = index % 2 ? inner : outer;
      const angle = (index * Math.PI) / points;
      return `${(12 + radius * Math.sin(angle)).toFixed(2)} ${(12 - radius * Math.cos(angle)).toFixed(2)}`;
    }).join("L")}z`,
  );

/** A shape, repeated round the middle. */
export const around = (
  /** @type {number} */ times,
  /** @type {import("./shapes.js").Shape} */ shape,
) => join(...Array.from({ length: times }, (_, index) => turn(shape, (360 * index) / times)));

export const WHEEL = join(
  ring(12, 12, 9.3, 2),
  disc(12, 12, 2.8),
  around(8, join(bar("M12 12V2", 1.4), box(10.3, 0.3, 3.4, 3.5))),
);
