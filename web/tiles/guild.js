// The callings, and those who keep the Guild's houses. See house.js for the room that they leave.
import { BELL, COIN, FLAME, PURSE, SKULL, star } from "./motifs.js";
import { bar, box, cut, disc, fill, fit, join, line, over, paired, ring, turn } from "./shapes.js";

// Every hero has two eyes in a dark face, as nobody else does.
const masked = (/** @type {import("./shapes.js").Shape} */ head) =>
  join(cut(head, disc(10, 9.5, 4.2, 2.6)), disc(8.4, 9.5, 1.05), disc(11.8, 9.5, 1.05));
const cloak = cut(fill("M5.5 13h9l2.2 9.5H1.5q3-4 4-9.5z"), line("M11 17.5l.5 6", 1.1));
const face = disc(10, 9.7, 5.7, 4.3);

export const CALLINGS = {
  cutpurse: join(
    masked(fill("M7 1.5c6 0 9 4 9 8c0 3-3 4.5-6.3 4.5s-6.2-1.5-6.2-4.5c0-3 2.5-4 3.5-8z")),
    cloak,
    line("M14 16l5.5 1.5", 1.8),
    bar("M17.5 15.5H23", 1.4),
    fill("M19 19.5V9q1-3 3-4.5V15h-1v4.5z"),
  ),
  lamplighter: join(
    masked(join(face, fill("M4.3 7q0-4.5 5.7-4.5T15.7 7z"), box(1.5, 5.3, 8, 1.7))),
    cloak,
    line("M14 16l6 .5M20.3 22.5V10", 1.7),
    fit(FLAME, 8.5, 20.3, 4.7),
  ),
  bellringer: join(
    masked(join(face, fill("M4.5 8Q6 3 2 2q11-2 13.5 6z"), disc(2.3, 3.3, 1.7))),
    cloak,
    line("M14 15l3-6.5h2.3V11", 1.6),
    fit(BELL, 9.5, 19.4, 16),
  ),
  debtor: join(
    masked(join(face, fill("M6 6L5 .8h9.5L14 6z"), box(2.3, 5, 15, 1.7))),
    over(fit(PURSE, 10.5, 19.3, 17), cloak, 0.9),
  ),
};

const eyes = (/** @type {number} */ y) => paired(box(9.7, y, 1.5, 1.7));
const glare = (/** @type {number} */ y) => paired(fill(`M7.5 ${y}l3.7 1.7v1.3q-3.7 .3-3.7-3z`));
const bust = fill("M6.5 20.5v-3q0-3.7 4-3.7h3q4 0 4 3.7v3z");
const cowl = (/** @type {number} */ x) =>
  join(
    cut(fill(`M${x} 3q5 3 5 8l2 9.5h-14l2-9.5q0-5 5-8z`), disc(x, 10, 3, 3.2)),
    bar(`M${x - 4} 9.5h8`, 1.5),
  );

// A warden is broader and taller than anyone else, and wears something on the head.
const mantle = fill("M1.5 23q-.5-10.5 10.5-10.5T22.5 23z");

export const WARDENS = {
  tollmaster: join(
    fill("M6.5 6.5V1L9.3 3.5L12 .5l2.7 3L17 1V6.5z"),
    over(
      cut(box(7.5, 7.3, 9, 6, 2.3), eyes(8.5)),
      join(cut(mantle, disc(12, 18.7, 4)), fit(COIN, 5.8, 12, 18.7)),
      0.8,
    ),
  ),
  miller: join(
    fill("M7 6.3Q5 1 11 1q6-1 6 5.3z"),
    over(
      cut(fill("M7.3 7h9.4v4.5L12 17.5l-4.7-6z"), eyes(8.2), bar("M10 12h4", 1)),
      cut(mantle, bar("M6.5 15V24M17.5 15V24", 1)),
      0.9,
    ),
  ),
  abbot: over(
    join(line("M2.5 23V6q-1.5-4 1.3-4q2 .3 1.2 2.7", 1.7)),
    join(
      cut(fill("M8 8Q7 3.5 12 0q5 3.5 4 8z"), bar("M12 3V7M10.3 4.7h3.4", 1)),
      over(
        cut(box(8, 8.7, 8, 5, 2.2), bar("M7 10.5H17", 1.3)),
        cut(mantle, fit(BELL, 6.5, 12, 19)),
        0.8,
      ),
    ),
    0.7,
  ),
  dowager: join(
    cut(
      fill("M12 4q5 0 5.5 6L23 23l-4-2l-3.5 2L12 21l-3.5 2L5 21l-4 2L6.5 10Q7 4 12 4z"),
      glare(8),
      line("M7 14.5q5 5 10 0", 1.1),
    ),
    paired(fill("M8.5 6L5.5 1L11 4z")),
    fill("M10.3 5L12 0l1.7 5z"),
  ),
  master_chandler: join(
    ...[6.5, 11.5, 16.2].map((x) => fit(FLAME, 4.3, x, x === 11.5 ? 2.2 : 3)),
    box(5.5, 5.7, 12, 2),
    over(cut(box(7.5, 8.4, 9, 5.5, 2.3), eyes(9.3)), cut(mantle, fit(FLAME, 7, 12, 18.6)), 0.8),
  ),
};

export const KEEPERS = {
  sergeant: join(
    line("M12 5Q9 1.5 5 4.5", 2.4),
    cut(box(7.5, 4.7, 9, 9, 3.5), box(9, 8.2, 6, 1.6)),
    cut(fill("M3 20.5v-4q0-3 4-3l5 1.5l5-1.5q4 0 4 3v4z"), line("M8 16.5l4 2.3l4-2.3", 1.2)),
  ),
  assessor: over(
    join(ring(7.3, 11.3, 4.3, 1.6), line("M6 15.5L4.5 20", 2)),
    join(disc(13.5, 4.7, 2), disc(13.5, 9.5, 3.5), fill("M12 13.7h3.5l4.5 6.8H9z")),
    0.8,
  ),
  goose: cut(
    join(
      disc(8, 5.7, 2.5),
      fill("M6.5 4.7L2.5 6.7l4.5 1z"),
      line("M8.7 6.5q1 3-1 7", 2.7),
      fill("M6 13q5-1.5 10 0l5-2q-.5 7.5-8.5 7.5Q6 18.5 6 13z"),
      line("M12.5 18v2.5H10", 1.3),
    ),
    disc(7.8, 5.2, 0.7),
  ),
  bargeman: over(
    line("M19 20.5L5.5 8.5Q2.5 5.5 5 3.7q2-.7 2.3 1.3", 1.7),
    join(
      box(9.3, 4, 6.5, 3, 1.2),
      box(8, 6, 9, 1.4),
      cut(disc(12.5, 9.5, 3.5, 3.2), box(0, 0, 24, 8.2)),
      cut(bust, bar("M0 17.3H24", 1)),
    ),
    0.7,
  ),
  monk: cut(cowl(12), bar("M0 16.5H24", 1)),
  thurifer: over(
    join(
      cut(disc(5.5, 17.5, 3.2), bar("M0 17.5H9", 1)),
      line("M5.5 15L9 12", 1),
      line("M4.5 11.5q-2-2 0-3.5t0-3.5", 1.5),
    ),
    cowl(14),
    0.8,
  ),
  sexton: over(
    join(bar("M5 4V14M2.8 4H7.2", 1.5), fill("M2.2 13h5.6v4.5L5 21l-2.8-3.5z")),
    join(
      fill("M10 7.5l1-4h4l1 4l2 1.3H8z"),
      cut(disc(13, 10, 3.3), box(0, 0, 24, 9.6)),
      fill("M9 20.5v-3q0-3.5 3.5-3.5h2q4.5 0 4.5 3.5v3z"),
    ),
    0.8,
  ),
  linkboy: join(
    fit(FLAME, 7.5, 6, 6),
    line("M6 10.5L7 16l5-.5M12 17l-2 3.5M14.5 17l2 3.5", 1.7),
    disc(13.5, 10.5, 2.6),
    box(11, 13.7, 5, 4.7, 1.5),
  ),
  lensman: join(
    cut(disc(12, 9.5, 6.3), disc(12, 9.5, 4.2)),
    disc(12, 9.5, 2.2),
    line("M12 15v5.5M12 16l-5.5 4.5M12 16l5.5 4.5", 1.7),
  ),
  tallow_man: join(
    fit(FLAME, 5, 12, 4),
    cut(
      fill("M7.5 7h9v7q2.5 1 2.5 4.5l2 2H3l2-2q0-3.5 2.5-4.5z"),
      paired(disc(10.1, 10.5, 1.2, 1.5)),
      line("M10 15v2.5M14 14.5V18", 1.1),
    ),
  ),
};

export const BEASTS = {
  eel: cut(
    join(line("M6 8q7-3 7 2t-4 5t0 4.5q6 0 10.5-5", 3), disc(6, 8, 3.4, 2.7)),
    fill("M1 8.3l5.5 .2L2 11z"),
    disc(6.7, 6.8, 0.75),
  ),
  gargoyle: join(
    paired(fill("M9 14L3 5v10l2.5-1.5L7 17z")),
    cut(
      join(box(8.3, 6.5, 7.4, 6.5, 2), paired(fill("M8.3 8L8 3.5l3.5 3.5z"))),
      paired(fill("M9.2 8.3l2.3 1.2v1.2H9.5z")),
    ),
    box(9, 12, 6, 6),
    box(5, 18.5, 14, 2.3),
  ),
  wick_thief: join(
    cut(
      join(disc(13, 10.5, 4.7, 4), fill("M10 8L13 3l3 5z")),
      disc(11.2, 10.7, 1.3),
      disc(14.8, 10.7, 1.3),
    ),
    line("M13 14v3l-3 3.5M13 17l3.5 3.5M13 15.5H7l-2-2.5M14 16q6 1 5.5-3", 1.6),
    fit(FLAME, 6, 4.8, 8.5),
  ),
  risen: join(
    fit(SKULL, 10, 12.5, 8),
    line("M14.5 14.5H4.5v1.5M14 17.3H7", 1.6),
    line("M15 14l.5 4l-2.5 2.7M15.5 18l3 2.7", 2.2),
  ),
  bats: join(
    paired(fill("M12 10.5L10.3 7l-.8 3.5L6.5 7Q2.5 9 2 15q2.5-2 4 .5q2.5-1.5 3.5 1l2.5 2.5z")),
  ),
  jackdaw: cut(
    join(
      disc(9, 7.5, 3.2),
      fill("M7 6L2.5 8.3L7 9.5z"),
      fill("M6.5 9L12 7.5L21 18l-6-1.5Q6 17.5 6.5 9z"),
      line("M11 16v4.3H8.5", 1.3),
      disc(3.8, 12.3, 1.9),
    ),
    disc(8.5, 7, 0.9),
  ),
  lit_squib: join(turn(box(9, 9.5, 6, 12, 1), -25), fit(star(6, 11, 4.5), 9, 9, 5.5)),
};
