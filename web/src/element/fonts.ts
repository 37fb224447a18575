// The fonts travel as bytes, so an embed needs no more files and its policy no `font-src`.
import { bold, ids, regular, tiles } from "rushlight:fonts";
import { shared } from "../core/load.js";

const TILES = "Rushlight Game Tiles";
const TEXT = "Rushlight Game Text";

/** The first font sets the height of a row, even in a browser that ignores `METRICS`. */
export const FONT_FAMILY = `"${TILES}", "${TEXT}", ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace`;

/**
 * A column is 0.6 em wide, so two make a square. Browsers round these two separately, and with
 * exactly 100% and 20% both would sometimes go up.
 */
const METRICS = { ascentOverride: "100.1%", descentOverride: "19.9%", lineGapOverride: "0%" };

/**
 * The picture at index i is U+100000 + i, two columns wide. If its id starts with `mark/` it is
 * U+108000 + i, which has no width and is drawn over the picture before it.
 */
export const TILE_IDS: readonly string[] = ids;

async function add(family: string, weight: string, base64: string): Promise<void> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length); // `Uint8Array.from` is many times slower.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  document.fonts.add(await new FontFace(family, bytes, { ...METRICS, weight }).load());
}

/** Adds the fonts to the page, once. A browser that refuses them can still play, in its own. */
export const loadFonts: () => Promise<void> = shared(async () => {
  await Promise.allSettled([
    add(TILES, "400 700", tiles), // So that the browser makes up no bold of its own.
    add(TEXT, "400", regular),
    add(TEXT, "700", bold),
  ]);
});
