import type { Cell } from "./cells.js";

export interface Point {
  x: number;
  y: number;
}

export interface Extent {
  width: number;
  height: number;
}

const SMALLEST_CELL = 4;
const LARGEST_CELL = 64;
const LARGEST_FITTED_CELL = 24;
/** In cells. It is the rock on show round the picture, to be dug into. */
const MARGIN = 2;

/** Which part of a picture is on the canvas, and how large. All is in CSS pixels. */
export class Camera {
  #side = LARGEST_FITTED_CELL;
  /** Of the picture's top left cell. */
  #corner: Point = { x: 0, y: 0 };

  get side(): number {
    return this.#side;
  }

  cellAt({ x, y }: Point): Cell {
    return {
      x: Math.floor((x - this.#corner.x) / this.#side),
      y: Math.floor((y - this.#corner.y) / this.#side),
    };
  }

  cornerOf({ x, y }: Cell): Point {
    return { x: this.#corner.x + x * this.#side, y: this.#corner.y + y * this.#side };
  }

  fit(picture: Extent, canvas: Extent): void {
    const side = Math.min(
      canvas.width / (picture.width + 2 * MARGIN),
      canvas.height / (picture.height + 2 * MARGIN),
    );
    this.#side = Math.max(SMALLEST_CELL, Math.min(Math.floor(side), LARGEST_FITTED_CELL));
    this.#corner = {
      x: Math.round((canvas.width - picture.width * this.#side) / 2),
      y: Math.round((canvas.height - picture.height * this.#side) / 2),
    };
  }

  shows(picture: Extent, canvas: Extent): boolean {
    const far = this.cornerOf({ x: picture.width, y: picture.height });
    const { x, y } = this.#corner;
    return x >= 0 && y >= 0 && far.x <= canvas.width && far.y <= canvas.height;
  }

  pan({ x, y }: Point): void {
    this.#corner = { x: this.#corner.x + x, y: this.#corner.y + y };
  }

  /** What is under `centre` stays there. */
  zoom(factor: number, centre: Point): void {
    const side = Math.max(SMALLEST_CELL, Math.min(this.#side * factor, LARGEST_CELL));
    const stretch = side / this.#side - 1;
    this.pan({
      x: (this.#corner.x - centre.x) * stretch,
      y: (this.#corner.y - centre.y) * stretch,
    });
    this.#side = side;
  }

  /** So that the picture cannot be lost off the edge. */
  keepInSight(picture: Extent, canvas: Extent): void {
    const within = (at: number, cells: number, room: number): number =>
      Math.max(Math.min(at, room - this.#side * MARGIN), this.#side * (MARGIN - cells));
    this.#corner = {
      x: within(this.#corner.x, picture.width, canvas.width),
      y: within(this.#corner.y, picture.height, canvas.height),
    };
  }
}
