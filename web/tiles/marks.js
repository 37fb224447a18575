// What is drawn over a picture, in the same ink, and what shows for a moment in place of one.
import { bar, disc, fill, fourfold, join, line, ring, turn } from "./shapes.js";

const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const AT_EDGE = fill("M12 0l4 3.2H8z");
const AT_CORNER = fill("M24 0v5.5L18.5 0z");

export const MARKS = {
  watched: bar("M-2 14L14 -2M10 26L26 10", 0.9),
  threatened: fourfold(bar("M1.2 7V1.2H7", 2.4)),
  noise: ring(12, 12, 5.5, 1),
  ...Object.fromEntries(
    DIRECTIONS.map((id, index) => [
      `facing_${id}`,
      turn(index % 2 ? AT_CORNER : AT_EDGE, 90 * Math.floor(index / 2)),
    ]),
  ),
  wary: join(line("M18.6 3a2.2 2.1 0 1 1 3.4 1.8q-1.2 .7-1.2 1.7", 1.7), disc(20.8, 9.4, 1.2)),
  hunting: join(fill("M19.8 0h3.6l-.7 7h-2.2z"), disc(21.6, 9.6, 1.5)),
  asleep: line("M18 1.2h5l-5 5.6h5", 1.6),
  bell: join(
    fill("M20.5 .3c-2 0-2.4 2-2.4 3.5L17 6.5h7l-1.1-2.7c0-1.5-.4-3.5-2.4-3.5z"),
    disc(20.5, 7.3, 1.2),
  ),
};

export const EFFECTS = {
  blow: fill(
    "M12 1l2 7l7-4l-4 6.5l6 2.5l-6.5 2l3.5 7l-6.5-4.5L11 23l-2-6.5L2 20l4.5-6.5L1 10l7-1L5 2.5L10 7z",
  ),
  sparkle: fill(
    "M11 3q1 9 9 10q-8 1-9 10q-1-9-9-10q8-1 9-10zM19 1q.5 3.5 4 4q-3.5 .5-4 4q-.5-3.5-4-4q3.5-.5 4-4z",
  ),
  missile: disc(12, 12, 3.5),
  target: join(ring(12, 12, 9, 1.6), fourfold(bar("M12 .5V7.5", 1.8))),
};
