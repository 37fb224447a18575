// What the fence sells, and how a floor is rated. Most are one large thing and one small.
import {
  around,
  BELL,
  BRICKS,
  COIN,
  DROP,
  EYE,
  FLAME,
  FOOTPRINT,
  HAND,
  HEART,
  HOURGLASS,
  LANTERN,
  MOON,
  NOTE,
  PERSON,
  PUFF,
  PURSE,
  SKULL,
  SLASH,
  SNORE,
  star,
} from "./motifs.js";
import { bar, box, cut, disc, fill, fit, join, line, over, paired, ring, turn } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

/** With a smaller thing at its top right. @type {(large: Shape, small: Shape) => Shape} */
const beside = (large, small) => over(fit(small, 10.5, 17.8, 6.5), fit(large, 17, 9.5, 13.7), 1.1);
/** With another cut out of it. @type {(shape: Shape, mark: Shape, y?: number, size?: number) => Shape} */
const stamped = (shape, mark, y = 15, size = 8) => cut(fit(shape, 21), fit(mark, size, 12, y));
const struckOut = (/** @type {Shape} */ shape) => over(SLASH, fit(shape, 20), 1.2);

const RIGHT = fill("M2 9h10V3l10 9l-10 9v-6H2z");
const UP = turn(RIGHT, -90);
const CROSS = bar("M12 2V22M2 12H22", 6.5);
const WAVES = line("M8 8q3 4 0 8M13 5q5 7 0 14M18 2q7 10 0 20", 2.2);
const HASTE = line("M4 4l7 8l-7 8M13 4l7 8l-7 8", 3.6);
const LIPS = cut(paired(fill("M12 8Q8 3 1 12q5 7.5 11 7z")), line("M3 12q9 2 18 0", 1.4));
const WALL = cut(box(2, 1.5, 6, 21), bar("M0 8.5H9M0 15.5H9", 1.2));
const HAMMER = turn(join(box(4, 2, 16, 7, 1), bar("M12 8V24", 3.2)), 40);

export const BOONS = {
  light_fingers: beside(HAND, COIN),
  undertaker: stamped(fill("M8.5 1h7L19 7l-3 16H8L5 7z"), bar("M12 2V22M5 9H19", 3.5), 10.5, 10),
  latch: join(ring(12, 8.5, 6.3, 2.5), cut(box(3.5, 10, 17, 12, 1.5), line("M12 14.5V18", 2.8))),
  wall_walker: over(fit(RIGHT, 17, 14, 12), fit(BRICKS, 20), 1.3),
  mason: over(
    fill("M6 10h11l6 2l-6 2.5H6z"),
    join(bar("M10 6V18", 2.2), fill("M1 1.5h6v7H1zM1 15.5h6v7H1z"), box(1, 10.7, 6, 2.8)),
    0,
  ),
  startle: join(fill("M2 2h5l-1 13H3z"), disc(4.5, 19.5, 2.5), fit(HASTE, 15, 16, 12)),
  wallflower: join(
    WALL,
    fit(cut(around(5, disc(12, 6, 4.3)), disc(12, 12, 2.8)), 12.5, 16, 8.5),
    line("M16 14q0 6-5 8", 1.8),
  ),
  tumbler: join(
    line("M3 17Q4 3 12 3q6 0 7.5 9", 2.4),
    fill("M15.5 11h8L20 18z"),
    box(7, 14, 9, 2.5),
    bar("M8.5 16V22M14.5 16V22", 2),
  ),
  thin: join(
    bar("M3.5 1V23M20.5 1V23", 2.8),
    disc(12, 5, 2.9),
    line("M12 10.5V15", 3.8),
    line("M11.3 15l-1.3 7M12.7 15l1.3 7", 1.7),
  ),
  second_wind: stamped(HEART, line("M5 7q1-5 7-5q9 1 5 9L6 21H19", 4), 11.5, 10),
  sandman: beside(MOON, SNORE),
  cold_trail: struckOut(FOOTPRINT),
  changeling: cut(
    paired(fill("M12 8Q5 4 .5 7q0 11 7 11q3 0 4.5-3z")),
    paired(turn(disc(6.7, 13, 3, 1.8), 15)),
  ),

  smoulder: join(fit(PUFF, 18, 12, 7.5), box(8.5, 17, 7, 6), bar("M12 15V18", 1.4)),
  flashpoint: stamped(star(8, 12, 7), bar("M5 5L19 19M19 5L5 19", 4), 12, 8),
  gloam_kin: cut(
    fill("M3 22Q5 14 4 2l5 4h6l5-4q-1 12 1 20l-5-3l-4 3l-4-3z"),
    fit(HEART, 9, 12, 12.5),
  ),
  flick: beside(COIN, FLAME),
  cats_eyes: cut(
    paired(fill("M12 6H9L2.5 1.5V13q1 8.5 9.5 8.5z")),
    paired(cut(disc(7.5, 13, 3, 2.7), box(6.8, 9, 1.4, 8))),
  ),
  flame_eater: join(
    cut(disc(10, 12, 9.5), fill("M8 12L22 1V23z"), disc(8.5, 6.7, 1.4)),
    fit(FLAME, 10, 19.5, 11.5),
  ),
  trick_wick: beside(join(box(8, 9, 8, 12), box(4, 20, 16, 3), line("M12 9V6l-1.5-2", 1.8)), SNORE),
  sunburst: join(disc(12, 12, 5.3), around(8, fill("M12 0l2.2 5.5H9.8z"))),
  afterglow: join(
    fit(FLAME, 11, 12, 12),
    cut(ring(12, 12, 10.5, 2.2), box(14, 0, 10, 10)),
    fill("M13 -.5l6 4l-6 4z"),
  ),
  dark_lantern: join(
    fit(LANTERN, 21, 9.5, 12),
    box(4, 9, 5.5, 11),
    line("M19 11.5l3-1.5M19 16.5l3 1.5", 1.8),
  ),
  arsonist: join(
    fit(FLAME, 17, 12, 9.5),
    fit(FLAME, 10, 4.5, 13),
    fit(FLAME, 10, 19.5, 13),
    bar("M2 21H22", 2.6),
  ),
  blackout: join(
    ring(12, 12, 7.7, 1.8),
    around(8, line("M12 1V2", 2)),
    fit(MOON, 14.5, 11.5, 12.5),
  ),

  echo: join(disc(3.7, 12, 2.5), fit(WAVES, 21, 14.5, 12)),
  felt_purse: join(WALL, fit(PURSE, 17, 16, 13.5)),
  keen_ears: join(
    line("M5.5 9Q6 2.5 12.5 2.5T19 9q0 3-3.5 6.5Q14.5 22 9 21", 3),
    line("M10 10q0-3 2.7-3t1.3 4.5q-1 2-3.5 2.5", 1.8),
  ),
  long_hour: fit(HOURGLASS, 21),
  between_strokes: join(ring(12, 12, 11, 2), fit(HASTE, 11, 12.5, 12)),
  ventriloquist: join(
    cut(
      join(box(1.5, 2.5, 21, 14.5, 4), fill("M6 15h7l-8 7.5z")),
      ...[7, 12, 17].map((x) => disc(x, 9.7, 1.7)),
    ),
  ),
  lullaby: beside(NOTE, SNORE),
  stilts: join(
    disc(12, 3.5, 2.7),
    line("M12 7.5v3.5L8 14M12 11l4 3M6.5 8h11", 2.2),
    paired(bar("M6.5 6V23M6 15h3.5", 1.7)),
  ),
  hush: over(line("M12 3V21", 3.4), LIPS, 1.2),
  knell: cut(fit(BELL, 22), bar("M13.5 2L10 8l4 3l-3 7", 1.7)),
  all_is_well: line("M3.5 13l6 6.5L20.5 4.5", 4.2),

  blood_money: beside(DROP, COIN),
  usurer: join(box(1.5, 16, 6, 6), box(9, 11, 6, 11), box(16.5, 3, 6, 19), fit(COIN, 8, 6, 6)),
  cosh: beside(turn(PURSE, 35), star(6, 11, 4.5)),
  hush_money: beside(BELL, COIN),
  retainer: over(fit(PERSON, 18, 8.5, 13.5), fit(PERSON, 15, 17, 10), 1.2),
  bad_penny: cut(disc(12, 12, 10.5), fit(SKULL, 13)),
  sleight_of_hand: over(
    cut(turn(box(9, 3, 11, 16, 1.5), 15), fill("M14.7 7l3 4.5l-3 4.5l-3-4.5z")),
    turn(box(4, 5, 11, 16, 1.5), -18),
    1.1,
  ),
  dumb_waiter: join(
    ring(12, 4.3, 3.5, 1.7),
    bar("M12 7V11", 1.6),
    cut(box(4, 11, 16, 11.5, 1), fit(UP, 8, 12, 16.7)),
  ),
  smash_and_grab: fit(HAMMER, 21),
  tinker: cut(join(disc(12, 12, 8), around(8, box(10, 1, 4, 5))), disc(12, 12, 3.7)),
  danger_money: cut(fill("M12 1L23.5 22H.5z"), line("M12 9v5.5", 2.6), disc(12, 18.7, 1.5)),
  silver_tongue: over(
    cut(box(7.5, 10, 9, 12.5, 4), bar("M12 12V18", 1.2)),
    fit(LIPS, 22, 12, 8.5),
    1.1,
  ),
};

export const RATINGS = {
  unseen: struckOut(EYE),
  bloodless: fit(HEART, 18),
  swept: turn(
    join(
      bar("M12 -1V12", 2.4),
      cut(fill("M8.5 12h7l3 11h-13z"), bar("M10 18l-.5 6M14 18l.5 6", 1)),
    ),
    35,
  ),
};

export const DEALS = {
  heal: fit(CROSS, 17),
  coat: cut(
    paired(fill("M12 4L8 2L3 5L1 16l3.5 .5L6 10l-1 12h7z")),
    bar("M12 8V23", 1.2),
    fill("M9 2h6l-3 7z"),
  ),
  bank: join(fill("M12 2l10 6H2z"), bar("M5 9.5V18M12 9.5V18M19 9.5V18", 3), box(2, 19, 20, 2.7)),
  borrow: beside(COIN, HOURGLASS),
};
