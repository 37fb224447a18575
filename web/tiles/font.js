// Makes a font of the pictures, and hands it and the text font to the bundle.
import { readFile } from "node:fs/promises";
import { Clipper } from "clipper2-ts";
import opentype from "opentype.js";
import { compress } from "woff2-encoder";
import { textFontFile } from "./letters.js";
import { PICTURES } from "./pictures.js";
import { box, FINE, SIDE, within } from "./shapes.js";
import { SYMBOLS } from "./symbols.js";

const FIRST_PICTURE = 0x100000;
const FIRST_MARK = 0x108000;

// In the font's units, which are few so that it is small. The square is 1.2 em.
const EM = 200;
const SQUARE = 240;
const ASCENT = 200;
const SCALE = SQUARE / (SIDE * FINE);
const TOLERANCE = 0.6;

/** A row clips what runs over or under it, and rounding may leave it a little taller than 1.2 em. */
const BOUNDS = box(0, -1, SIDE, SIDE + 2);

/** @type {(shape: import("./shapes.js").Shape, unicode: number, advanceWidth: number) => object} */
function glyphOf(shape, unicode, advanceWidth) {
  const left = advanceWidth === 0 ? -SQUARE : 0;
  const path = new opentype.Path();
  for (const outline of Clipper.simplifyPaths(within(shape, BOUNDS), TOLERANCE / SCALE)) {
    if (outline.length < 3) continue;
    for (const [index, { x, y }] of outline.toReversed().entries())
      path[index ? "lineTo" : "moveTo"](
        left + Math.round(x * SCALE),
        ASCENT - Math.round(y * SCALE),
      );
    path.close();
  }
  return new opentype.Glyph({ name: `u${unicode.toString(16)}`, unicode, advanceWidth, path });
}

/**
 * opentype.js stamps a font with the time, which would make every build a new release. The two
 * dates follow the magic number of the `head` table. Packing as WOFF2 mends the checksums.
 * @param {Buffer} font
 */
function undated(font) {
  const dates = font.indexOf("5f0f3cf5", 0, "hex") + 8;
  return font.fill(0, dates, dates + 16);
}

/** The font, as OpenType. */
export function tileFont() {
  const font = new opentype.Font({
    familyName: "Rushlight Tiles",
    styleName: "Regular",
    unitsPerEm: EM,
    ascender: ASCENT,
    descender: ASCENT - SQUARE,
    glyphs: [
      new opentype.Glyph({ name: ".notdef", advanceWidth: SQUARE / 2, path: new opentype.Path() }),
      ...Object.entries(SYMBOLS).map(([one, shape]) =>
        glyphOf(shape, one.charCodeAt(0), SQUARE / 2),
      ),
      ...Object.entries(PICTURES).map(([id, shape], index) =>
        id.startsWith("mark/")
          ? glyphOf(shape, FIRST_MARK + index, 0)
          : glyphOf(shape, FIRST_PICTURE + index, SQUARE),
      ),
    ],
  });
  return undated(Buffer.from(font.toArrayBuffer()));
}

/**
 * Supplies the module that web/src/element/font-data.d.ts describes.
 * @type {import("esbuild").Plugin}
 */
export const fontData = {
  name: "font-data",
  setup(bundler) {
    bundler.onResolve({ filter: /^rushlight:fonts$/ }, ({ path }) => ({
      path,
      namespace: "fonts",
    }));
    bundler.onLoad({ filter: /./, namespace: "fonts" }, async () => ({
      loader: "json",
      contents: JSON.stringify({
        ids: Object.keys(PICTURES),
        tiles: Buffer.from(await compress(tileFont())).toString("base64"),
        regular: await readFile(textFontFile(400, "woff2"), "base64"),
        bold: await readFile(textFontFile(700, "woff2"), "base64"),
      }),
    }));
  },
};
