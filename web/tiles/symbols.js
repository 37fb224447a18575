// Characters of one column, 12 by 24, that the text font lacks or that must join their neighbours.
import { bar, box, disc, fill, fit, fourfold, join, line, ring, turn } from "./shapes.js";

const RULE = 1.4;
const arrow = line("M12 18V6M8 10l4-4l4 4", 1.7);
const EIGHTHS = [1, 2, 3, 4, 5, 6, 7, 8];

export const SYMBOLS = {
  " ": [],
  "─": bar("M-1 12.7H13", RULE),
  "│": bar("M6 -1V25", RULE),
  "╭": bar("M6 25V17.7a5 5 0 0 1 5-5H13", RULE),
  "╮": bar("M6 25V17.7a5 5 0 0 0-5-5H-1", RULE),
  "╰": bar("M6 -1V7.7a5 5 0 0 0 5 5H13", RULE),
  "╯": bar("M6 -1V7.7a5 5 0 0 1-5 5H-1", RULE),
  "╥": bar("M0 12H12M3.5 12V22M8.5 12V22", RULE),
  "▀": box(0, -1, 12, 13),
  "▐": box(6, -1, 6, 26),
  ...Object.fromEntries(EIGHTHS.map((n) => ["▁▂▃▄▅▆▇█"[n - 1], box(0, 24 - 3 * n, 12, 3 * n + 1)])),
  ...Object.fromEntries(EIGHTHS.map((n) => ["▏▎▍▌▋▊▉█"[n - 1], box(0, -1, 1.5 * n, 26)])),
  "░": join(
    ...EIGHTHS.flatMap((n) => [0, 6].map((x) => box(x + (n % 2) * 3, 3 * n - 3, 1.5, 1.5))),
  ),
  "■": box(1.5, 8.5, 9, 9),
  "▲": fill("M6 7l5.5 11H.5z"),
  "∴": join(disc(6, 9, 1.4), disc(2.5, 17, 1.4), disc(9.5, 17, 1.4)),
  "≈": line("M1.5 11q2.2-3 4.5-.5t4.5-.5M1.5 16.5q2.2-3 4.5-.5t4.5-.5", 1.5),
  "†": bar("M6 5V22M1.5 10h9", 1.7),
  "☼": fit(join(ring(12, 12, 6, 2.6), fourfold(bar("M12 0V7M4 4l4 4", 2.4))), 12, 6, 13),
  ...Object.fromEntries(
    Array.from("↑↗→↘↓↙←↖", (one, index) => [
      one,
      fit(turn(arrow, 45 * index), index % 2 ? 9.5 : 11.5, 6, 13),
    ]),
  ),
};
