// Every picture, by the id that the core asks for.
import { MONSTERS } from "./creatures.js";
import { CREATURES, GOODS, HERO } from "./house.js";
import { CATEGORIES, ITEMS } from "./items.js";
import { LETTERS } from "./letters.js";
import { EFFECTS, HEARD, MARKS } from "./marks.js";
import { icon } from "./shapes.js";
import { CLOUDS, TERRAIN, TRAPS } from "./terrain.js";

/** @typedef {Record<string, import("./shapes.js").Shape>} Pictures */

/** @type {(group: string, pictures: Pictures) => Pictures} */
const under = (group, pictures) =>
  Object.fromEntries(Object.entries(pictures).map(([id, shape]) => [`${group}/${id}`, shape]));

/** @type {Pictures} */
export const PICTURES = {
  blank: [],
  hero: HERO,
  heard: HEARD,
  sign: icon("wooden-sign"),
  trap: icon("mantrap"),
  ...under("terrain", TERRAIN),
  ...under("cloud", CLOUDS),
  ...under("trap", TRAPS),
  ...under("monster", { ...MONSTERS, ...CREATURES }),
  ...under("category", CATEGORIES),
  ...under("item", { ...ITEMS, ...GOODS }),
  ...under("effect", EFFECTS),
  ...under("mark", MARKS),
  ...LETTERS,
};
