// The hero, and the people and things of Heist, which must be told apart at a glance on a phone.
// A creature keeps 3 clear of each edge for its facing, and out of the top right for its mood.
import { PURSE } from "./motifs.js";
import {
  bar,
  box,
  cut,
  disc,
  fill,
  fit,
  grow,
  icon,
  join,
  line,
  move,
  over,
  paired,
  ring,
  turn,
} from "./shapes.js";

const hood = fill("M8 1.5c6 0 8.5 4 8.5 8c0 3-3 4.5-6.5 4.5s-6.5-1.5-6.5-4.5c0-3 3-4 4.5-8z");

export const HERO = join(
  cut(hood, disc(10.8, 9.2, 4.2, 2.7)),
  disc(9.2, 9.2, 1.05),
  disc(12.7, 9.2, 1.05),
  cut(fill("M5.5 13h9l2.5 9.5H1.5q3-4 4-9.5z"), line("M11.5 17.5l.5 6", 1.1)),
  line("M14 16l6 1.5M20.3 19.5V13", 1.8),
  fill("M20.5 4.5c.5 2 2.4 3 2.4 4.7a2.4 2.4 0 0 1-4.8 0c0-1.7 2-2.7 2.4-4.7z"),
);

const eyes = (/** @type {number} */ y) => paired(box(9.7, y, 1.5, 1.7));
const glare = (/** @type {number} */ y) => paired(fill(`M7.5 ${y}l3.7 1.7v1.3q-3.7 .3-3.7-3z`));
const shoulders = fill("M6.5 20.3v-3q0-3.5 4-3.5h3q4 0 4 3.5v3z");
const lantern = join(
  cut(disc(6, 16.8, 3, 3.6), disc(6, 17, 1.2, 1.9)),
  box(3.6, 19.3, 4.8, 1.1),
  ring(6, 12.3, 1.7, 0.9),
);
const moth = join(
  paired(fill("M11.3 10Q6 3 1 5q0 8 6 9q-3 3-1 6q4 0 5.3-5z")),
  disc(12, 12.5, 1.6, 5.5),
);
const mouse = join(
  cut(fill("M5.5 19.5c-1-9 9-10 15.5-1v1z"), disc(16.8, 17, 0.9)),
  disc(15.5, 12.5, 2.2),
  line("M6 18.7q-4-.5-2.5-5", 1.2),
  bar("M10 13V7", 1.6),
  ring(7.7, 6.5, 2.5, 1.5),
  ring(12.3, 6.5, 2.5, 1.5),
);

export const CREATURES = {
  watchman: over(
    lantern,
    join(
      fill("M8 7.5a4 3.8 0 0 1 8 0l2 1.5H6z"),
      cut(disc(12, 9.8, 3.7, 3.4), box(0, 0, 24, 9.9)),
      move(shoulders, 1, 0.2),
    ),
    0.9,
  ),
  porter: join(
    over(
      cut(box(8, 3.7, 8.5, 10, 3.5), box(9.5, 7.5, 5.5, 1.7), box(11.4, 8, 1.7, 6)),
      fill("M6.5 20.3v-4q0-3.5 4-3.5h4.5q4.5 0 4.5 3.5v4z"),
      0.8,
    ),
    bar("M4.5 20.3V8", 1.5),
    fill("M4.5 2.5l2.2 5l-2.2 2.5l-2.2-2.5z"),
  ),
  clerk: join(
    cut(disc(12, 8.6, 3.9, 4.1), eyes(8.4), bar("M0 7H24", 0.8)),
    line("M8 8.5Q5 7 4.7 4", 1.6),
    over(paired(fill("M11.4 15.7L5.5 13.5v5l5.9 2z")), fill("M9 13.3h6v5H9z"), 0.9),
  ),
  arbalest: over(
    join(
      line("M3.8 17.5Q12 9.5 20.2 17.5", 2),
      bar("M12 12V20.5", 2.2),
      line("M4 17.8L12 19.5L20 17.8", 0.9),
    ),
    join(
      cut(fill("M7.5 12.5V9q0-4.5 4.5-5.5q4.5 1 4.5 5.5v3.5z"), box(9, 7.7, 6, 1.8)),
      line("M9 6L5.5 4.5", 1.8),
    ),
    0.8,
  ),
  hound: cut(
    join(
      fill(
        "M2.8 8.5L6 7l1.5-3.2L9.5 7l2 4h6q2.3 0 2.3 3v6.3h-2.4l-1.2-4h-5.4l-.6 4H7.7V12.5L3.3 11.3z",
      ),
      line("M18.5 12q2-.7 2-2.5", 1.3),
    ),
    disc(6.7, 8.7, 0.75),
  ),
  lurker: cut(
    fill(
      "M3.5 20.5C5 16 4 12 6 9L5.5 4L9 6.5q3-1.2 6 0L17 4.5L17.7 9c2.3 3 1.3 7 2.8 11.5L16.5 18l-2 2.5L12 18l-2.5 2.5l-2-2.5z",
    ),
    glare(10),
  ),
  gaunt: join(
    cut(fill("M7.5 7q4.5-3 9 0v4L14 16h-4L7.5 11z"), paired(disc(9.9, 10, 1.45))),
    paired(line("M8.5 7L7 3M7.7 5.5L4.5 4.5", 1.4)),
    paired(line("M8 14.5L4.5 13L3.8 20M4.3 17l2.2 3", 1.6)),
    fill("M8.5 17h7L12 21z"),
  ),
  moths: join(fit(turn(moth, -20), 11.5, 9, 8.7), fit(turn(moth, 20), 10, 15.5, 16)),
  clockwork_mouse: mouse,
  bailiff: join(
    box(8.3, 3.3, 7.4, 5),
    box(6, 7.3, 12, 1.6),
    cut(box(8.3, 8, 7.4, 5.5, 1.5), paired(box(9.3, 9.3, 2, 1.6))),
    cut(fill("M3.3 20.5l.7-6l3.5-3L12 16l4.5-4.5l3.5 3l.7 6z"), bar("M12 15V22", 1)),
  ),
};

/** @type {(x: number, ...tops: number[]) => import("./shapes.js").Shape} */
const coins = (x, ...tops) => join(...tops.map((y) => box(x, y, 9.5, 3, 1.2)));

export const GOODS = {
  smoke_pot: join(
    disc(11, 17, 6.5, 5),
    box(7, 10, 8, 2),
    line("M10 7.5q-2-2.5 1.5-3t3-2.5M14.5 7.5q4 0 4.5-3", 1.6),
  ),
  flask_of_oil: icon("jug"),
  wind_up_mouse: fit(mouse, 17),
  wedge: cut(fill("M2.5 19L21 7V19z"), line("M13 16h5.5M17 13h1.5", 1)),
  cut_of_meat: icon("meat"),
  poppy_dart: grow(icon("dart", 19), 0.45),
  heel_of_bread: cut(
    fill("M2.5 16c0-11 19-11 19 0q0 2.5-3 2.5h-13q-3 0-3-2.5z"),
    line("M7 9l1.5 4M11.5 8l1.5 4.5M16 8.5l1.5 4", 1.3),
  ),
  iron_key: icon("key"),
  gate_key: join(
    ring(12, 4.7, 3.3, 1.9),
    paired(ring(8.3, 8.5, 3.3, 1.9)),
    bar("M12 9V22.5M12 17h5M12 21.3h5", 2.4),
  ),
  body: join(
    disc(4.5, 15.5, 3.2),
    line("M10.5 16h4", 5),
    line("M14 15l4-2l3.5 3.5M14 17.5l7.5 2.5M10 15l-1.5-5", 2.2),
  ),
  silver_spoon: turn(join(disc(12, 6, 3.7, 5), line("M12 10V22", 2.2)), 40),
  candlestick: join(
    line("M5 8v2.5q0 4 7 4t7-4V8M12 6V20", 2),
    paired(box(3.5, 3.5, 3, 5.5)),
    box(10.5, 2, 3, 6),
    fill("M6.5 22.5q0-3.5 5.5-3.5t5.5 3.5z"),
  ),
  fat_purse: cut(PURSE, ring(12, 15.7, 3.4, 1.3)),
  days_takings: join(coins(2, 11, 15, 19), coins(12.5, 3, 7, 11, 15, 19)),
  guilds_seal: join(
    cut(
      join(
        disc(12, 10, 7),
        ...[0, 30, 60].map((by) => move(turn(box(5.5, 5.5, 13, 13), by), 0, -2)),
      ),
      ring(12, 10, 5, 1.4),
    ),
    paired(fill("M7.5 17.5L5 22.5l3-.5l1.5 1.5l2-4z")),
  ),
  golden_scales: join(
    bar("M12 2V21M4 5.5H20M7 21H17", 2),
    paired(join(line("M2 13L5 6l3 7", 1), fill("M1 13h8a4 3.5 0 0 1-8 0z"))),
  ),
};
