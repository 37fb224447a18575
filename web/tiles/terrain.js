// The ground and what stands on it. A shape that should join the next cell's runs past the edge.
import { FLAME, WHEEL } from "./motifs.js";
import {
  bar,
  box,
  cut,
  disc,
  fill,
  fit,
  fourfold,
  icon,
  join,
  line,
  mirror,
  move,
  over,
  paired,
  ring,
  turn,
} from "./shapes.js";

/** @type {(radius: number, ...places: number[][]) => import("./shapes.js").Shape} */
const specks = (radius, ...places) => join(...places.map(([x, y]) => disc(x, y, radius)));

const wall = bar("M0 .5H24M0 12.5H24M6.5 0V12M18.5 12V25", 1);
const doorway = fill("M3 23V10a9 9 0 0 1 18 0V23z");
const door = cut(doorway, bar("M9 0V24M15 0V11M15 18V24", 1.1), disc(16.5, 14.5, 1.8));
const keyhole = join(disc(12, 10.5, 3.2), fill("M11 11h2l2 8H9z"));
const lever = join(fill("M4 22a8 7 0 0 1 16 0z"), line("M12 18L6.5 7", 2.2), disc(5.8, 5.5, 3.2));
const plate = join(cut(box(3, 3, 18, 18, 2), box(4.5, 4.5, 15, 15, 1)), box(7, 7, 10, 10, 1));
const crate = join(cut(box(2, 2, 20, 20), box(5, 5, 14, 14)), bar("M4 4L20 20M20 4L4 20", 2.8));
const fire = cut(FLAME, fill("M12 13c1 2 3 3 3 5.5a3 3 0 0 1-6 0c0-2.5 2-3.5 3-5.5z"));
const lampStand = join(fill("M6 13h12l-3 4h-1.8v3.5L17 22v1H7v-1l3.8-1.5V17H9z"));
const bell = join(
  fill("M12 3.5c-5 0-6 4-6 8c0 3-1 4.5-3 6V19h18v-1.5c-2-1.5-3-3-3-6c0-4-1-8-6-8z"),
  disc(12, 3, 1.8),
  fill("M9.3 20a2.7 2.7 0 0 0 5.4 0z"),
);
const tuft = fill("M10 22Q9 14 3 9Q10 11 11 16Q10 8 13 2Q13 10 14 16Q16 10 22 8Q16 14 15 22z");
const steps = fill("M2 22V3h5v5h5v5h5v5h5v4z");
const cap = join(fill("M3 13a9 9 0 0 1 18 0z"), box(10, 14, 4, 8, 1));

export const TERRAIN = {
  unknown: [],
  wall,
  wall_face: join(
    bar("M0 .5H24M6.5 0V12M0 18.5H24M3.5 13V18M15.5 13V18M9.5 18V24M21.5 18V24", 1),
    box(0, 11.5, 24, 2),
    box(0, 22.5, 24, 3),
  ),
  floor: disc(12, 12, 1),
  corridor: specks(0.9, [6, 7], [17, 11], [9, 18]),
  door,
  secret_door: cut(doorway, wall),
  stairs_down: join(steps, fill("M16.5 2h3v4H23l-5 5.5L13 6h3.5z")),
  stairs_up: join(mirror(steps), fill("M4.5 11h3V7H11L6 1.5L1 7h3.5z")),
  grass: line("M5 10L4 7M7.5 10L8.5 6M15.5 20L14.5 16M18 20L19.5 17", 1.2),
  tall_grass: join(fit(tuft, 20, 9, 12), fit(tuft, 14, 17, 16)),
  fungus: over(fit(cap, 10, 17.5, 17), fit(cap, 16, 9.5, 12)),
  water: line("M-6 7q3 3 6 0t6 0t6 0t6 0t6 0t6 0M-6 18q3-3 6 0t6 0t6 0t6 0t6 0t6 0", 1.2),
  chasm: fill("M5 3h2L6 12zM16 12h2l-1 9z"),
  bones: turn(
    join(box(6, 11, 12, 2.2), specks(1.8, [5.5, 10.6], [5.5, 13.6], [18.5, 10.6], [18.5, 13.6])),
    -35,
  ),
  ash: specks(1.1, [12, 8], [7, 15], [16, 16], [19, 6], [4, 5]),
  brazier: join(
    fit(FLAME, 12.5, 12, 7),
    fill("M3 14h18q-1 5-9 5t-9-5z"),
    line("M9 18L7 22.5M15 18l2 4.5", 1.8),
  ),
  tomb: join(
    cut(fill("M5 19V9a7 7 0 0 1 14 0V19z"), bar("M12 6V16M8.5 9.5h7", 2)),
    box(3, 20, 18, 2.5),
  ),
  warded_wall: join(
    cut(wall, disc(12, 12, 8)),
    line("M12 6L17 12L12 18L7 12z", 1.4),
    disc(12, 12, 1.3),
  ),
  locked_door: cut(doorway, keyhole),
  gate: join(
    bar("M0 6H24M0 15H24", 2),
    ...[3, 9, 15, 21].map((x) => fill(`M${x - 1.1} -1h2.2V20L${x} 24L${x - 1.1} 20z`)),
  ),
  open_gate: join(
    bar("M0 2H24", 2),
    ...[3, 9, 15, 21].map((x) => fill(`M${x - 1.1} -1h2.2V5L${x} 8L${x - 1.1} 5z`)),
  ),
  lever,
  pulled_lever: mirror(lever),
  plate,
  crate,
  crate_on_plate: join(fit(crate, 16), cut(box(1, 1, 22, 22, 2), box(2.5, 2.5, 19, 19, 1))),
  lamp: join(
    lampStand,
    fill("M12 .5c1 3 4 4.5 4 7.5a4 4 0 0 1-8 0c0-3 3-4.5 4-7.5z"),
    paired(line("M3 3.5l2 1.5M2.5 9h2.5", 1.3)),
  ),
  cold_lamp: join(lampStand, line("M12 13V10q0-1.5 1.5-2", 1.4)),
  grille: bar("M4 -1V25M12 -1V25M20 -1V25M0 4H24M0 12H24M0 20H24", 1.8),
  carpet: join(line("M12 8l4 4l-4 4l-4-4z", 0.9), fourfold(fill("M0 0h2.5L0 2.5z"))),
  boards: bar("M0 3H24M0 9H24M0 15H24M0 21H24", 0.7),
  glass: fill("M3 5l7-2l-3 8zM15 7l6 3l-7 3zM6 16l5 5l-7-1zM14 16l5 1l-1 5z"),
  oil: join(
    cut(
      fill("M3 13c0-4 5-3 7-5s9-2 9 2c0 2 3 2 2 5s-6 2-8 4s-7 1-7-2c0-2-3-1-3-4z"),
      line("M10 12q2-2.5 5-2", 1.3),
    ),
    disc(5, 6, 1.5),
  ),
  curtain: join(
    box(0, 1, 24, 2),
    ...[0, 6, 12, 18].map((x) => fill(`M${x + 1.3} 4h3.4L${x + 5.5} 21q-2.5 3-5 0z`)),
  ),
  table: join(box(0, 6, 24, 6), box(2, 13, 20, 1.5), paired(box(2, 13, 3, 8))),
  shelves: join(
    cut(box(1, 1.5, 22, 21), box(2.6, 3.1, 18.8, 8), box(2.6, 12.9, 18.8, 8)),
    bar("M5.5 5V12M9.5 6V12M14 5.5L16.5 12M10 15L8 22M14.5 15V22M18.5 16V22", 2.8),
  ),
  bell,
  cut_bell: cut(turn(fit(bell, 18), 60), bar("M3 21L21 3", 1.8)),
  wedged_door: over(fill("M1 23V12L22 23z"), door, 1.4),
  coffer: over(
    cut(box(9.5, 9, 5, 7, 1), disc(12, 12.5, 1.1)),
    join(fill("M2 11V9q0-5 5-5H17q5 0 5 5v2z"), box(2, 12.3, 20, 8.7)),
  ),
  turnstile: over(
    cut(disc(12, 9, 6.5), box(10.9, 5.5, 2.2, 7)),
    join(
      bar("M0 9H24", 2.6),
      box(9.5, 12, 5, 9),
      box(5.5, 20.5, 13, 2.5),
      paired(box(0, 4, 2.2, 19)),
    ),
  ),
  wax: join(disc(8, 8.5, 4, 2.2), disc(17, 17, 2.6, 1.5)),
  wheel: WHEEL,
  open_coffer: join(
    cut(fill("M5 12L3.5 7q0-3 3-3h11q3 0 3 3L19 12z"), box(6.5, 6, 11, 7)),
    cut(box(3, 13, 18, 8), box(4.6, 14.6, 14.8, 4.8)),
  ),
};

const puff = join(disc(7, 14, 5), disc(12, 9.5, 5.5), disc(17.5, 14, 4.5), box(7, 13, 10.5, 5.7));

export const CLOUDS = {
  fire,
  poison: join(ring(8, 15, 5, 1.5), ring(17, 7, 3.8, 1.4), disc(18.5, 18, 2), disc(6, 5, 1.5)),
  sleep: cut(puff, bar("M9 10h5.5l-5 6H15", 1.5)),
  confusion: line(
    "M12 12a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a6.5 6.5 0 0 1 13 0a8.5 8.5 0 0 1-12 8",
    1.6,
  ),
  smoke: line(
    "M0 9q5 0 9-1a3 3 0 1 0-3-3M11 11q6-2 13-2M0 21q4 0 8-1M10 22q7 0 10-2a3 3 0 1 0-3-3M3 15h8",
    1.6,
  ),
  ember: join(move(fit(FLAME, 11), 2, -3), line("M6 20l8-3.5", 2.4)),
};

export const TRAPS = {
  trapdoor: join(cut(box(3, 3, 18, 18), box(4.5, 4.5, 15, 15)), fill("M4 4l9 3v10l-9 3z")),
  bear_trap: icon("wolf-trap"),
  sleeping_gas_trap: icon("night-sleep", 17),
  arrow_trap: icon("broadhead-arrow"),
  dart_trap: icon("dart"),
  teleport_trap: icon("vortex"),
  rust_trap: icon("droplets"),
  fire_trap: icon("fire-zone"),
  poison_gas_trap: icon("skull-crossed-bones"),
  bell_trap: icon("ringing-bell"),
  strange_trap: icon("cog", 18),
};
