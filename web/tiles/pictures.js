// Every picture, by the id that the core asks for.
import { BOONS, DEALS, RATINGS } from "./boons.js";
import { MONSTERS } from "./creatures.js";
import { BEASTS, CALLINGS, KEEPERS, WARDENS } from "./guild.js";
import { CREATURES, GOODS, HERO } from "./house.js";
import { EMBLEMS, MASONRY } from "./houses.js";
import { CATEGORIES, ITEMS } from "./items.js";
import { LETTERS } from "./letters.js";
import { EFFECTS, HEARD, MARKS } from "./marks.js";
import { icon } from "./shapes.js";
import { PRIZES, TOOLS } from "./swag.js";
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
  ...under("monster", { ...MONSTERS, ...CREATURES, ...KEEPERS, ...BEASTS, ...WARDENS }),
  ...under("category", CATEGORIES),
  ...under("item", { ...ITEMS, ...GOODS, ...TOOLS, ...PRIZES }),
  ...under("calling", CALLINGS),
  ...under("boon", BOONS),
  ...under("rating", RATINGS),
  ...under("deal", DEALS),
  ...under("house", EMBLEMS),
  ...Object.assign({}, ...Object.entries(MASONRY).map(([house, parts]) => under(house, parts))),
  ...under("effect", EFFECTS),
  ...under("mark", MARKS),
  ...LETTERS,
};
