import type { Swatch } from "../../core/workshop.js";

const FIRST_PICTURE = 0x100000;

/** In the game's font: its picture, or else its own symbol. */
export const letterOf = ({ picture, symbol }: Pick<Swatch, "picture" | "symbol">): string =>
  picture ? String.fromCodePoint(FIRST_PICTURE + picture - 1) : symbol;
