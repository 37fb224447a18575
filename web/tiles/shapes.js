// Silhouettes, measured in a square of 24 by 24 with y downwards, as in an SVG icon.
import { createRequire } from "node:module";
import { Clipper, EndType, FillRule, JoinType } from "clipper2-ts";

const require = createRequire(import.meta.url);
const { pointsOnPath } = require("points-on-path");
const { icons } = require("@iconify-json/game-icons/icons.json");

/** @typedef {import("clipper2-ts").Paths64} Shape Outlines that neither cross nor overlap. */

export const SIDE = 24;
/** Clipper works in whole numbers, so a shape's points are this many to the unit. */
export const FINE = 100;
const MIDDLE = SIDE / 2;

/** @param {string} path */
const outlinesOf = (path) =>
  pointsOnPath(path, 0.001).map((/** @type {number[][]} */ points) =>
    points.map(([x, y]) => ({ x: Math.round(x * FINE), y: Math.round(y * FINE) })),
  );

/** @param {...Shape} shapes */
export const join = (...shapes) => Clipper.union(shapes.flat(), FillRule.NonZero);

/** @type {(shape: Shape, ...holes: Shape[]) => Shape} */
export const cut = (shape, ...holes) => Clipper.difference(shape, holes.flat(), FillRule.NonZero);

/** @type {(shape: Shape, window: Shape) => Shape} */
export const within = (shape, window) => Clipper.intersect(shape, window, FillRule.NonZero);

/** @type {(shape: Shape, by: number) => Shape} */
export const grow = (shape, by) =>
  Clipper.inflatePaths(shape, by * FINE, JoinType.Round, EndType.Polygon);

/** Lays one shape on another, with a gap between them, as there is only one ink. */
export const over = (/** @type {Shape} */ front, /** @type {Shape} */ back, gap = 1) =>
  join(front, cut(back, grow(front, gap)));

/** @param {string} path The `d` of an SVG path. */
export const fill = (path) => join(outlinesOf(path));

/** @type {(path: string, width: number, ends?: "Round" | "Butt") => Shape} */
export const line = (path, width, ends = "Round") =>
  Clipper.inflatePaths(
    outlinesOf(path),
    (width * FINE) / 2,
    ends === "Round" ? JoinType.Round : JoinType.Miter,
    EndType[ends],
  );

/** A line with square ends and corners. @type {(path: string, width: number) => Shape} */
export const bar = (path, width) => line(path, width, "Butt");

/** @type {(x: number, y: number, width: number, height: number, radius?: number) => Shape} */
export const box = (x, y, width, height, radius = 0) =>
  radius
    ? grow(box(x + radius, y + radius, width - 2 * radius, height - 2 * radius), radius)
    : fill(`M${x} ${y}h${width}v${height}h${-width}z`);

/** @type {(x: number, y: number, across: number, down?: number) => Shape} */
export const disc = (x, y, across, down = across) =>
  fill(
    `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`,
  );

/** @type {(x: number, y: number, radius: number, width: number) => Shape} */
export const ring = (x, y, radius, width) => cut(disc(x, y, radius), disc(x, y, radius - width));

/** @type {(shape: Shape, to: (x: number, y: number) => number[]) => Shape} */
const mapped = (shape, to) =>
  join(
    shape.map((outline) =>
      outline.map((point) => {
        const [x, y] = to(point.x / FINE, point.y / FINE);
        return { x: Math.round(x * FINE), y: Math.round(y * FINE) };
      }),
    ),
  );

/** @type {(shape: Shape, right: number, down: number) => Shape} */
export const move = (shape, right, down) => mapped(shape, (x, y) => [x + right, y + down]);

/** @param {Shape} shape */
export const mirror = (shape) => mapped(shape, (x, y) => [SIDE - x, y]);

/** A shape and its mirror image. @param {Shape} shape */
export const paired = (shape) => join(shape, mirror(shape));

/** Clockwise, about the middle. @type {(shape: Shape, degrees: number) => Shape} */
export function turn(shape, degrees) {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return mapped(shape, (x, y) => [
    MIDDLE + (x - MIDDLE) * cos - (y - MIDDLE) * sin,
    MIDDLE + (x - MIDDLE) * sin + (y - MIDDLE) * cos,
  ]);
}

/** A shape at each quarter turn. @param {Shape} shape */
export const fourfold = (shape) => join(...[0, 90, 180, 270].map((by) => turn(shape, by)));

/** Scales a shape so that its longer side is `size`, and centres it on a point. */
export function fit(/** @type {Shape} */ shape, size = 20, atX = MIDDLE, atY = MIDDLE) {
  const { left, top, right, bottom } = Clipper.getBoundsPaths(shape);
  const scale = (size * FINE) / Math.max(right - left, bottom - top);
  return mapped(shape, (x, y) => [
    atX + (x - (left + right) / 2 / FINE) * scale,
    atY + (y - (top + bottom) / 2 / FINE) * scale,
  ]);
}

/** Less than a pixel on a phone, where it would only blur the rest. */
const SPECK = 0.5 * FINE * FINE;

/** A picture from game-icons.net, by its name there. */
export function icon(/** @type {string} */ name, size = 20) {
  if (!icons[name]) throw new Error(`game-icons has no icon named ${name}`);
  const paths = Array.from(icons[name].body.matchAll(/ d="([^"]+)"/g), ([, path]) => fill(path));
  return fit(join(...paths), size).filter((outline) => Math.abs(Clipper.area(outline)) > SPECK);
}
