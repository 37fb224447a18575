// A player who is mostly purposeful, so that games go deep, and otherwise does anything at all.
import { bordersUnknown, DIRECTIONS, glyphAt, stepTowards } from "./paths.js";

const anyDirection = (dice) => dice.pick(Object.keys(DIRECTIONS));

/** Give every new command a row. `make` gets the dice, the view and the player. */
const COMMAND_MAKERS = [
  { weight: 3400, make: (_dice, view, player) => player.pressOn(view) },
  { weight: 300, make: (dice) => ({ do: "move", dir: anyDirection(dice) }) },
  { weight: 100, make: () => ({ do: "wait" }) },
  { weight: 40, make: () => ({ do: "descend" }) },
  { weight: 120, make: () => ({ do: "hash" }) },
  { weight: 1, make: () => ({ do: "quit" }) },
  {
    weight: 20,
    make: (dice) => dice.pick([{ do: "move" }, { do: "move", dir: 7 }, { do: "dänce🕯" }, [], null]),
  },
];

export class Player {
  #dice;
  #visited = new Set();
  #stairs; // Remembered, because the hero's own glyph hides them.

  constructor(dice) {
    this.#dice = dice;
  }

  choose(view) {
    this.#notice(view);
    return this.#dice.pickWeighted(COMMAND_MAKERS).make(this.#dice, view, this);
  }

  /** Fights what is near, else makes for the stairs, else explores. */
  pressOn(view) {
    const { hero, depth } = view;
    const isStairs = (x, y) => this.#stairs === placeOf(depth, x, y);
    if (isStairs(hero.x, hero.y)) return { do: "descend" };

    const isNearEnemy = (x, y) =>
      Math.max(Math.abs(x - hero.x), Math.abs(y - hero.y)) === 1 &&
      view.monsters.some((monster) => monster.x === x && monster.y === y);
    const isUnexplored = (x, y) =>
      bordersUnknown(view, x, y) && !this.#visited.has(placeOf(depth, x, y));

    const dir =
      stepTowards(
        view,
        (x, y) => isNearEnemy(x, y) || isStairs(x, y) || glyphAt(view, x, y) === "$",
      ) ??
      stepTowards(view, isUnexplored) ??
      anyDirection(this.#dice);
    return { do: "move", dir };
  }

  #notice({ hero, depth, map }) {
    this.#visited.add(placeOf(depth, hero.x, hero.y));
    const y = map.findIndex((row) => row.includes(">"));
    if (y >= 0) this.#stairs = placeOf(depth, map[y].indexOf(">"), y);
  }
}

const placeOf = (depth, x, y) => (depth * 1000 + y) * 1000 + x;
