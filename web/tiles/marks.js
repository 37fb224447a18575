// What is drawn over a picture, in the same ink, and what shows for a moment in place of one.
import { bar, box, disc, fill, fourfold, join, line, move, ring, turn } from "./shapes.js";

const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const AT_EDGE = fill("M12 0l3.6 2.8H8.4z");
const AT_CORNER = fill("M24 0v4.6L19.4 0z");

export const MARKS = {
  watched: bar("M-2 14L14 -2M10 26L26 10", 0.9),
  threatened: fourfold(bar("M1.2 7V1.2H7", 2.4)),
  noise: ring(12, 12, 4.5, 1),
  ...Object.fromEntries(
    DIRECTIONS.map((id, index) => [
      `facing_${id}`,
      turn(index % 2 ? AT_CORNER : AT_EDGE, 90 * Math.floor(index / 2)),
    ]),
  ),
  wary: join(line("M17.6 4.2a1.9 1.9 0 1 1 3 1.5q-1 .6-1 1.3", 1.5), disc(19.6, 9.4, 1)),
  hunting: join(fill("M18 1.5h3l-.6 5.7h-1.8z"), disc(19.5, 9.2, 1.3)),
  asleep: line("M18 1.2h5l-5 5.6h5", 1.6),
  bell: join(
    fill("M19.7 2.3c-1.8 0-2 2-2 3.2l-1 2.2h6l-1-2.2c0-1.2-.2-3.2-2-3.2z"),
    disc(19.7, 8.4, 1),
  ),
};

const footprint = join(disc(7.5, 12, 2.8, 4.3), box(5.5, 17.3, 4, 3.7, 1.6));

/** Something heard, and not seen. */
export const HEARD = join(footprint, move(footprint, 9, -5));

export const EFFECTS = {
  sparkle: fill(
    "M11 3q1 9 9 10q-8 1-9 10q-1-9-9-10q8-1 9-10zM19 1q.5 3.5 4 4q-3.5 .5-4 4q-.5-3.5-4-4q3.5-.5 4-4z",
  ),
  mote: fill("M12 7q.6 4.4 5 5q-4.4 .6-5 5q-.6-4.4-5-5q4.4-.6 5-5z"),
  missile: disc(12, 12, 3.5),
  target: join(ring(12, 12, 9, 1.6), fourfold(bar("M12 .5V7.5", 1.8))),
};
