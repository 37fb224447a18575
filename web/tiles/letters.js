// The bold text font's characters as pictures, for kinds that an author makes up.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { fill } from "./shapes.js";

/** @type {(weight: number, format: string) => string} */
export const textFontFile = (weight, format) =>
  `node_modules/@fontsource/jetbrains-mono/files/jetbrains-mono-latin-${weight}-normal.${format}`;

const bold = opentype.parse(new Uint8Array(readFileSync(textFontFile(700, "woff"))).buffer);

/** They share a size and a baseline, so that `o` and `O` stay apart. @param {string} character */
export function letter(character) {
  const { commands } = bold.charToGlyph(character).getPath(5.4, 19.6, 22);
  return fill(commands.map(({ type, x1, y1, x, y }) => [type, x1, y1, x, y].join(" ")).join(" "));
}

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));

export const LETTERS = Object.fromEntries(PRINTABLE.map((one) => [`letter/${one}`, letter(one)]));
