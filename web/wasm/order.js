// gzip finds repeats only within the last 32 kB, so functions that look alike should lie together.
import { functionBodies, withFunctionNames } from "./binary.js";

/** A call to any of the first 128 functions takes a byte less. */
const SHORT_INDICES = 128;
const PHRASE_BYTES = 5;
/** How fast a phrase fades, once placed. */
const MEMORY_BYTES = 2000;

/** @typedef {{ size: number, phrases: Piece[][], likeness: number, index: number }} Piece */

/**
 * A phrase is a few bytes of code, and is known by the list of functions that contain it.
 * @param {Buffer[]} bodies
 */
function piecesOf(bodies) {
  /** @type {Map<number, Piece[]>} */
  const phrases = new Map();
  return bodies.map((body, index) => {
    /** @type {Piece} */
    const piece = { size: body.length, phrases: [], likeness: 0, index };
    for (let at = 0; at + PHRASE_BYTES <= body.length; at++) {
      const bytes = body.readUIntLE(at, PHRASE_BYTES);
      const holders = phrases.get(bytes) ?? [];
      if (holders.at(-1) === piece) continue;
      holders.push(piece);
      phrases.set(bytes, holders);
      piece.phrases.push(holders);
    }
    return piece;
  });
}

/** @param {Piece} piece */
const fit = (piece) => piece.likeness / (piece.phrases.length + 4);

/**
 * Each next function is the one most like those just before it. Rare phrases count for more.
 * @param {Piece[]} pieces
 */
function chained(pieces) {
  const chain = [];
  for (let left = pieces; left.length > 0; ) {
    const next = left.reduce((best, piece) => (fit(piece) > fit(best) ? piece : best));
    left = left.filter((piece) => piece !== next);
    const fading = Math.exp(-next.size / MEMORY_BYTES);
    for (const piece of left) piece.likeness *= fading;
    for (const holders of next.phrases)
      for (const piece of holders) piece.likeness += 1 / holders.length;
    chain.push(next);
  }
  return chain;
}

/**
 * Names the functions so that sorting them by name gives a good order.
 * @param {Buffer} module With its most called functions first.
 */
export function namedInOrder(module) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
  const names = imports.filter(({ kind }) => kind === "function").map((_, i) => `a${i}`);
  const firstOwn = names.length;
  const pieces = piecesOf(functionBodies(module));
  const mostCalled = pieces.splice(0, Math.max(SHORT_INDICES - firstOwn, 0));
  for (const [place, { index }] of [...chained(mostCalled), ...chained(pieces)].entries())
    names[firstOwn + index] = `f${String(place).padStart(6, "0")}`;
  return withFunctionNames(module, names);
}
