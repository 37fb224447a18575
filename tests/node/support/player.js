// A player who is mostly purposeful, so that games go deep, and otherwise does anything at all.
import { bordersUnknown, DIRECTIONS, glyphAt, stepTowards } from "./paths.js";

const NICKNAMES = ["", "bitter", "ĉu 🕯 灯", "a name that is far too long to be kept whole"];
const WIZARD_COMMANDS = [
  { do: "warp", depth: 9 },
  { do: "conjure", id: "amulet" },
  { do: "invulnerable" },
];
const TRICKS = ["toss", "stub", "flare", "steal", "bargain", "flit", "beckon", "peal", "borrow"];
const LOOT = new Set("$!?/=)]%s");

const anyDirection = (dice) => dice.pick(Object.keys(DIRECTIONS));
const anyLetter = (dice) => dice.pick([..."abcdefghijklmnopqrstuvwxyz"]);

/** Mostly an item in the pack, and mostly not one of the starting kit. */
function anyItem(dice, { pack }) {
  const finds = pack.filter(({ item }) => item > "e");
  const items = finds.length > 0 && dice.below(4) > 0 ? finds : pack;
  return items.length > 0 && dice.below(10) > 0 ? dice.pick(items).item : anyLetter(dice);
}

function anyTarget(dice, { hero, monsters }) {
  const { x, y } = monsters[0] ?? {
    x: hero.x + dice.below(15) - 7,
    y: hero.y + dice.below(15) - 7,
  };
  return { x, y };
}

function anyAnswer(dice, { question }) {
  if (dice.below(3) === 0) return { do: "answer", yes: dice.below(2) === 0 };
  const choices = question?.choices ?? [];
  return { do: "choose", choice: choices.length > 0 ? dice.pick(choices).choice : anyLetter(dice) };
}

const anyTrick = (dice, view) => ({
  do: "act",
  trick: dice.pick(TRICKS),
  ...anyTarget(dice, view),
});

const withItem = (verb) => (dice, view) => ({ do: verb, item: anyItem(dice, view) });
const aimed = (verb) => (dice, view) => ({
  ...withItem(verb)(dice, view),
  ...anyTarget(dice, view),
});

/** Give every new command a row. `make` gets the dice, the view and the player. */
const COMMAND_MAKERS = [
  { weight: 3400, make: (_dice, view, player) => player.pressOn(view) },
  { weight: 300, make: (dice) => ({ do: "move", dir: anyDirection(dice) }) },
  { weight: 15, make: (dice) => ({ do: "phase", dir: anyDirection(dice) }) },
  { weight: 30, make: () => ({ do: "veil" }) },
  { weight: 100, make: () => ({ do: "wait" }) },
  { weight: 40, make: () => ({ do: "descend" }) },
  { weight: 10, make: () => ({ do: "ascend" }) },
  { weight: 60, make: () => ({ do: "search" }) },
  { weight: 20, make: () => ({ do: "pickup" }) },
  { weight: 80, make: withItem("use") },
  { weight: 20, make: withItem("equip") },
  { weight: 4, make: withItem("unequip") },
  { weight: 4, make: withItem("drop") },
  { weight: 15, make: aimed("throw") },
  { weight: 40, make: aimed("zap") },
  {
    weight: 10,
    make: (dice, view) => ({ ...withItem("nickname")(dice, view), name: dice.pick(NICKNAMES) }),
  },
  { weight: 10, make: anyAnswer },
  { weight: 6, make: (dice) => dice.pick(WIZARD_COMMANDS) },
  { weight: 120, make: () => ({ do: "hash" }) },
  { weight: 1, make: () => ({ do: "quit" }) },
  { weight: 2, make: () => ({ do: "continue" }) },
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
    if (view.question && this.#dice.below(4) > 0) return anyAnswer(this.#dice, view);
    if (view.hero.calling && this.#dice.below(10) === 0) return anyTrick(this.#dice, view);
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
    const isLoot = (x, y) =>
      LOOT.has(glyphAt(view, x, y)) && !this.#visited.has(placeOf(depth, x, y));
    const isUnexplored = (x, y) =>
      bordersUnknown(view, x, y) && !this.#visited.has(placeOf(depth, x, y));

    const dir =
      stepTowards(view, (x, y) => isNearEnemy(x, y) || isStairs(x, y) || isLoot(x, y)) ??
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
