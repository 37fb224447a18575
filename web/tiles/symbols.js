// Characters of one column, 12 by 24, that the text font lacks or that must join their neighbours.
import { bar, box, cut, disc, fill, fit, fourfold, join, line, ring, turn } from "./shapes.js";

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
  "╪": bar("M-1 10.5H13M-1 15H13M6 -1V25", RULE),
  "╫": bar("M-1 12.7H13M3.5 -1V25M8.5 -1V25", RULE),
  "╬": bar("M-1 10H3.5V-1M13 10H8.5V-1M-1 15H3.5V25M13 15H8.5V25", RULE),
  "≡": bar("M1 8.5H11M1 13H11M1 17.5H11", 1.6),
  "⌐": bar("M10.5 11.5H2.3V17", 1.6),
  "∩": bar("M2.2 20V11a3.8 3.8 0 0 1 7.6 0V20", 1.7),
  "∪": bar("M2.2 8V16a3.8 3.8 0 0 0 7.6 0V8", 1.7),
  "∵": join(disc(6, 17, 1.4), disc(2.5, 9, 1.4), disc(9.5, 9, 1.4)),
  "○": ring(6, 13, 5.3, 1.5),
  "◦": ring(6, 13, 3, 1.2),
  "◙": cut(box(0, 7, 12, 12), ring(6, 13, 4.6, 1.5)),
  "♪": join(disc(4, 17.7, 3, 2.5), line("M6.2 17V6q1 3 4 4", 1.6)),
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
