// The tools and the prizes of the later houses.
import { around, COIN, FLAME, PURSE, SKULL, star } from "./motifs.js";
import { bar, box, cut, disc, fill, fit, join, line, over, paired, ring, turn } from "./shapes.js";

export const TOOLS = {
  hand_mirror: turn(
    join(cut(disc(12, 8.5, 6.3, 7.7), line("M8.7 8.5l3-4.5M11 12l4-6", 1.3)), line("M12 15V23", 3)),
    35,
  ),
  empty_bottle: turn(
    cut(join(box(7.5, 9, 9, 14, 2.5), box(10.2, 1, 3.6, 10)), box(9.3, 11, 5.4, 10, 1.2)),
    30,
  ),
  roll_of_felt: over(
    join(ring(7.5, 11, 5.8, 2), disc(7.5, 11, 1.9)),
    fill("M8 5.2h9q5 1 5 6.8v7.5H6V15z"),
  ),
  squib: join(
    turn(cut(box(8.5, 8, 7, 15, 1), bar("M0 12H24M0 19H24", 1)), 35),
    line("M14.5 8.5q1-5 6-4.5", 1.5),
  ),
  grapnel: join(
    ring(12, 4, 3, 1.5),
    line("M12 6V21", 2.2),
    paired(join(line("M12 21q-8 0-8-7", 2.2), fill("M1.5 15L4 9.5l3.3 5.5z"))),
  ),
  vial_of_acid: join(
    cut(
      fill("M9.5 4h5v6l6 10q.5 2-2 2h-13q-2.5 0-2-2l6-10z"),
      disc(10, 18, 1.7),
      disc(13.5, 14, 1.3),
    ),
    box(8, 2, 8, 2.2),
  ),
  folding_screen: join(fill("M2 3l6 3v16l-6-3zM9.2 6l5.6-3v16l-5.6 3zM16 3l6 3v16l-6-3z")),
  watchmans_cloak: cut(
    join(disc(12, 6.5, 4.7), fill("M8 9h8q4 5 5.5 13h-19Q4 14 8 9z")),
    disc(12, 7, 2.5),
    fill("M12 12l2.5 11h-5z"),
  ),
  pail_of_water: join(
    cut(fill("M3.5 10h17l-2.5 12H6z"), line("M5 14q2.3-2 4.7 0t4.7 0t4.7 0", 1.3)),
    line("M5 10Q5 2.5 12 2.5T19 10", 1.6),
  ),
  stick_of_chalk: join(bar("M11 16L20 4", 4.6), line("M2.5 15q0 6 5 5t6 0t7 0", 1.4)),
  bag_of_brass: over(
    join(disc(18.5, 19, 3.2), disc(20, 11.5, 2.4)),
    cut(fit(PURSE, 19, 9.5, 12), bar("M7 13l5 5M12 13l-5 5", 1.5)),
  ),
};

export const PRIZES = {
  chalice: join(
    cut(fill("M4.5 2.5h15q0 10-7.5 11q-7.5-1-7.5-11z"), fill("M12 4.5l2 3l-2 3l-2-3z")),
    bar("M12 12V20", 2.4),
    fill("M6 22q0-3.5 6-3.5t6 3.5z"),
  ),
  millers_thumb: join(
    box(2, 11, 4, 10.5),
    cut(join(box(7.3, 10, 14, 11.5, 2.5), line("M9.5 12L13 4", 4.2)), bar("M16 14h7M16 17.7h7", 1)),
  ),
  pearl_of_the_weir: over(
    disc(12, 13.5, 3.7),
    join(
      cut(fill("M12 16L2 10Q4 2 12 2t10 8z"), bar("M12 16L7.5 2M12 16L16.5 2", 1)),
      fill("M2 17h20q-2 5-10 5t-10-5z"),
    ),
    1.2,
  ),
  silver_millstone: cut(disc(12, 12, 10.3), box(9.5, 9.5, 5, 5), around(6, bar("M14 7L17 1", 1.1))),
  alms_dish: join(
    fill("M1.5 13h21q-2 6-7.5 6.5V21.5H9V19.5Q3.5 19 1.5 13z"),
    fit(COIN, 7, 8, 8.3),
    fit(COIN, 7, 16, 5.5),
  ),
  jewelled_psalter: join(
    cut(box(4, 2, 16, 20, 1.5), fill("M12.5 4.5l4.5 5.5l-4.5 5.5L8 10z"), bar("M6.5 18.7H21", 1.3)),
    disc(12.5, 10, 1.8),
  ),
  golden_clapper: turn(
    join(
      ring(12, 3.5, 3.2, 1.6),
      fill("M11 6h2l1 9h-4z"),
      disc(12, 17, 4.7),
      box(10.7, 20, 2.6, 4, 1),
    ),
    -30,
  ),
  mourning_ring: over(fill("M8.5 2h7l3 3.5L12 11L5.5 5.5z"), ring(12, 15, 7.3, 2.4)),
  saints_finger: join(
    cut(fill("M5.5 19V8a6.5 6.5 0 0 1 13 0V19z"), fill("M7.2 19V8a4.8 4.8 0 0 1 9.6 0V19z")),
    box(10.2, 6, 3.6, 5.5, 1.6),
    box(10.2, 12.3, 3.6, 6),
    box(3.5, 19, 17, 3),
  ),
  gilded_skull: join(fit(SKULL, 16.5, 12, 14.5), fill("M6 6L5 1l4 2.5L12 .5l3 3L19 1l-1 5z")),
  guilds_charter: over(
    join(disc(16.5, 16.5, 3.5), fill("M14.5 18l-1 5.5l3-1.5l3 1.5l-1-5.5z")),
    cut(
      join(box(4.5, 3, 14, 17), box(2.5, 2, 18, 3.5, 1.6)),
      bar("M7 9H16M7 12.5H13M7 16H11", 1.3),
    ),
  ),
  ambergris_candle: join(
    fit(FLAME, 7.5, 12, 4.5),
    cut(box(7.5, 9, 9, 11), bar("M6 15.5L18 11.5M6 19.5L18 15.5", 1)),
    box(4, 20, 16, 2.4, 1),
  ),
  first_flame: over(
    cut(fit(FLAME, 17, 12, 11.5), fit(FLAME, 7.5, 12, 14.5)),
    cut(star(12, 12, 7.5), disc(12, 12, 7.5)),
    1.1,
  ),
};
