// What the Add menu writes: a part of an adventure that works as it is, for the author to change.
import type { Text } from "@codemirror/state";
import type { Outline, Section } from "../core/workshop.js";
import { ROOM } from "./drafts/starters.js";
import { idOfLegend } from "./map/palette.js";
import { addToLegend, type Change } from "./text/changes.js";

export interface Addition {
  change: Change;
  /** The words in it that are likeliest to be changed first. */
  selected: string;
  /** The id in the palette of what must now be painted. */
  swatch?: string;
  advice: string;
}

/** The draft as it stands. `level` is the one on the map. */
export interface Page {
  doc: Text;
  outline: Outline;
  level: Section | undefined;
}

function freeName({ outline }: Page, wish: string): string {
  const taken = new Set(outline.sections.map(({ name }) => name.toLowerCase()));
  let name = wish;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wish} ${count}`;
  return name;
}

function freeSymbols(levels: (Section | undefined)[], wishes: string): [string, string] {
  const taken = levels.flatMap((level) => level?.symbols ?? []).map(({ symbol }) => symbol);
  const all = new Set(`${wishes}abcdefghijklmnopqrstuvwxyz123456789!?%(){}^*`);
  const [first, second] = [...all].filter((symbol) => !taken.includes(symbol));
  if (!first || !second) throw new Error("no symbol is free for it");
  return [first, second];
}

function atTheEnd({ doc }: Page, text: string): Change {
  const breaks =
    doc.length === 0
      ? 2
      : (/\n*$/.exec(doc.sliceString(Math.max(doc.length - 2, 0)))?.[0].length ?? 0);
  return { from: doc.length, insert: "\n".repeat(2 - breaks) + text };
}

function kind(page: Page, sort: string, wish: string, keys: string): Addition {
  const name = freeName(page, wish);
  return {
    change: atTheEnd(page, `== ${sort}: ${name} ==\n${keys}\n`),
    selected: name,
    swatch: name,
    advice: `Name the ${sort}, and then paint it on the map.`,
  };
}

function onTheLevel({ doc, level }: Page, lines: string): Change {
  if (!level?.rows.length) throw new Error("it needs a level that has a picture");
  return addToLegend(doc, level, lines);
}

function level(page: Page): Addition {
  const name = freeName(page, "Further On");
  return {
    change: atTheEnd(page, `== level: ${name} ==\n${ROOM}`),
    selected: name,
    advice: "Levels are played in the order written. Each exit leads to the next.",
  };
}

/** For a level that has no picture, or a file that has no level. */
function room(page: Page): Addition {
  const { doc, outline, level: bare } = page;
  if (!bare) return { ...level(page), advice: "" };
  const next = outline.sections[outline.sections.indexOf(bare) + 1];
  const change = next
    ? { from: doc.line(next.line).from, insert: `${ROOM}\n` }
    : atTheEnd(page, ROOM);
  return { change, selected: "", advice: "" };
}

// Prose runs on over the lines under it, so none comes last, where an author would add a key.
function monster(page: Page): Addition {
  const [glyph] = freeSymbols(page.outline.sections, "r");
  const keys = `description: It wears a very small crown.
says: Mine! All of it mine!
// It fights like one built-in monster, and may look like another.
like: hobgoblin
tile: leprechaun
glyph: ${glyph}
colour: brown
hp: 8
attacks: 1d3`;
  return kind(page, "monster", "robber king", keys);
}

function person(page: Page): Addition {
  const [glyph] = freeSymbols(page.outline.sections, "m");
  const [asked, helped] = [`asked ${glyph}`, `helped by ${glyph}`];
  const keys = `says: Take care down there.
glyph: ${glyph}
choice: What is down there?
  then: set ${asked}, show Something with a long tail. Come back if you need help.
// "set" remembers any words, and "if" asks. So this comes second, and only once.
choice: I need help.
  if: ${asked}, not ${helped}
  then: set ${helped}, give potion of healing`;
  return kind(page, "person", "Marta", keys);
}

const item = (page: Page): Addition =>
  kind(page, "item", "silver idol", "description: It is heavier than it looks.\ncolour: white");

function sign(page: Page): Addition {
  const [symbol] = freeSymbols([page.level], "s");
  const words = "Beware of the cellar.";
  return {
    change: onTheLevel(page, `${symbol}: sign ${words}`),
    selected: words,
    swatch: idOfLegend(symbol),
    advice: "Write the sign, and then paint it on the map.",
  };
}

function lever(page: Page): Addition {
  const [handle, gate] = freeSymbols([page.level], "lg");
  const rule = `whenever: pull ${handle}\nthen: toggle ${gate}`;
  return {
    change: onTheLevel(page, `\n${rule}\n${handle}: lever\n${gate}: gate`),
    selected: "",
    swatch: idOfLegend(handle),
    advice: "Paint the lever, and then the gate under it in the palette. The game waits for both.",
  };
}

function ambush(page: Page): Addition {
  const [symbol] = freeSymbols([page.level], "x");
  const words = "Something drops from the rafters.";
  const rule = `when: enter ${symbol}\nthen: spawn bat, say ${words}`;
  return {
    change: onTheLevel(page, `\n${rule}\n${symbol}: old bones`),
    selected: words,
    swatch: idOfLegend(symbol),
    advice: "Now paint the bones. The rule acts when the hero steps on them.",
  };
}

function goal(page: Page): Addition {
  return {
    change: onTheLevel(page, "goal: gold, exit"),
    selected: "gold",
    advice: "The exit now waits for all the gold. Ctrl+Space lists other goals.",
  };
}

export const ADDITIONS: Record<string, (page: Page) => Addition> = {
  level,
  room,
  monster,
  person,
  item,
  sign,
  lever,
  ambush,
  goal,
};
