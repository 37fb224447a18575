// All that the game can name has a picture, in the font that is made of web/tiles.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import opentype from "opentype.js";
import { tileFont } from "../../web/tiles/font.js";
import { PICTURES } from "../../web/tiles/pictures.js";
import { NATIVE } from "./support/native.js";

const sections = execFileSync(NATIVE, ["names"], { encoding: "utf8" }).split("\n\n");

/** The names under a heading of `rushlight names`, from the lines that have `note`. */
function named(heading, note = "") {
  const [, ...lines] = sections.find((section) => section.startsWith(heading)).split("\n");
  return lines
    .filter((line) => /^ {2}\S/.test(line) && line.includes(note))
    .map((line) => line.split("  ")[1]);
}

const idOf = (name) =>
  name
    .toLowerCase()
    .replace(/^the |'/g, "")
    .replace(/[ -]/g, "_");

const idsIn = (header) =>
  Array.from(
    readFileSync(`core/protocol/${header}`, "utf8").matchAll(/\.id = "(\w+)"/g),
    ([, id]) => id,
  );

function assertDrawn(group, ids) {
  assert.ok(ids.length > 0, `found no ${group} to look for`);
  assert.deepEqual(
    ids.filter((id) => !PICTURES[`${group}/${id}`]?.length),
    [],
  );
}

test("every terrain, cloud, trap and category has a picture", () => {
  assertDrawn(
    "terrain",
    idsIn("terrain.hpp").filter((id) => id !== "unknown"),
  );
  assertDrawn("cloud", named("Clouds"));
  assertDrawn("trap", named("Traps").map(idOf));
  assertDrawn("category", named("Categories"));
});

test("every monster of every mode has a picture, as has every item of Heist", () => {
  assertDrawn("monster", named("Monsters").map(idOf));
  for (const mode of named("Modes").filter((id) => id !== "descent")) {
    const prefix = mode === "heist" ? "" : `${mode}.`;
    assertDrawn(
      "monster",
      named(`Only in mode ${mode}`, "a monster").map((name) => prefix + idOf(name)),
    );
  }
  const items = named("Only in mode heist", "an item").filter((name) => name !== "key");
  assertDrawn("item", items.map(idOf));
});

test("every calling, house and boon of Heist has a picture, and no two are the same", () => {
  const rowsIn = (header, table) =>
    Array.from(
      readFileSync(`core/protocol/${header}`, "utf8")
        .split(`${table}[] = {`)[1]
        .split("};")[0]
        .matchAll(/\{"(\w+)",/g),
      ([, id]) => id,
    );
  const boons = rowsIn("heist_boons.hpp", "kBoons");
  assertDrawn("boon", boons);
  assertDrawn("calling", rowsIn("heist_terms.hpp", "kCallings"));
  assertDrawn("house", idsIn("heist_houses.hpp"));
  assert.equal(
    new Set(boons.map((id) => JSON.stringify(PICTURES[`boon/${id}`]))).size,
    boons.length,
  );
});

test("a picture fills two columns, and a mark lies over the picture before it", () => {
  const font = opentype.parse(tileFont().buffer);
  const square = 1.2 * font.unitsPerEm;
  for (const [index, id] of Object.keys(PICTURES).entries()) {
    const isMark = id.startsWith("mark/");
    const glyph = font.charToGlyph(String.fromCodePoint((isMark ? 0x108000 : 0x100000) + index));
    const { x1, x2 } = glyph.getBoundingBox();
    assert.equal(glyph.advanceWidth, isMark ? 0 : square, id);
    assert.ok(x1 >= glyph.advanceWidth - square && x2 <= glyph.advanceWidth, id);
    assert.equal(x2 > x1, id !== "blank" && id !== "terrain/unknown", id);
  }
});
