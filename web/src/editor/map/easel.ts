// Draws a level's picture in tiles, with the stroke that is being made over it.
import type { Swatch } from "../../core/workshop.js";
import { FONT_FAMILY } from "../../element/fonts.js";
import { Camera, type Extent, type Point } from "./camera.js";
import { type Cell, type Grid, rectangleBetween } from "./cells.js";
import { letterOf } from "./tiles.js";

type Look = Pick<Swatch, "symbol" | "picture" | "ink" | "paper">;

const ROCK = "#15151a";
const FLAME = "#f0c070";
const GREEN = "#8fd46a";
const UNKNOWN = { picture: 0, ink: "#ffffff", paper: "#a8281c" };
/** A tile's square, in ems of the font. */
const SQUARE = 1.2;

export interface Overlay {
  stroke?: { cells: Cell[]; swatch: Swatch } | undefined;
  pointer?: Cell | undefined;
  /** Where play begins, if not at the hero. */
  start?: Cell | undefined;
}

export class Easel {
  readonly camera = new Camera();
  readonly #canvas: HTMLCanvasElement;
  #grid: Grid = [];
  #looks = new Map<string, Look>();
  #overlay: Overlay = {};
  /** Until the author moves it, the camera keeps the whole picture in view. */
  #isFitted = true;
  #isDue = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    new ResizeObserver(() => (this.#isFitted ? this.fit() : this.#redraw())).observe(canvas);
  }

  /** `shift` is how far the picture has grown up and to the left, which must not move the view. */
  show(grid: Grid, looks: Look[], shift: Cell): void {
    this.#grid = grid;
    this.#looks = new Map(looks.map((look) => [look.symbol, look]));
    const { side } = this.camera;
    this.camera.pan({ x: -shift.x * side, y: -shift.y * side });
    if (this.#isFitted && !this.camera.shows(this.#picture, this.#room)) this.fit();
    this.#redraw();
  }

  overlay(overlay: Overlay): void {
    Object.assign(this.#overlay, overlay);
    this.#redraw();
  }

  fit(): void {
    this.#isFitted = true;
    this.camera.fit(this.#picture, this.#room);
    this.#redraw();
  }

  move(by: Point, zoom = 1, centre?: Point): void {
    const { width, height } = this.#room;
    this.#isFitted = false;
    this.camera.pan(by);
    this.camera.zoom(zoom, centre ?? { x: width / 2, y: height / 2 });
    this.camera.keepInSight(this.#picture, this.#room);
    this.#redraw();
  }

  get #picture(): Extent {
    return { width: this.#grid[0]?.length ?? 0, height: this.#grid.length };
  }

  get #room(): Extent {
    return { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight };
  }

  #redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  #draw(): void {
    const { width, height } = this.#room;
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    const pen = this.#canvas.getContext("2d");
    if (!pen) return;
    pen.font = `${(this.camera.side * devicePixelRatio) / SQUARE}px ${FONT_FAMILY}`;
    pen.textAlign = "center";

    const [first, last] = [
      { x: 0, y: 0 },
      { x: width, y: height },
    ].map((at) => this.camera.cellAt(at)) as [Cell, Cell];
    for (const cell of rectangleBetween(first, last)) {
      const symbol = this.#grid[cell.y]?.[cell.x];
      if (symbol === undefined) this.#drawRock(pen, cell);
      else this.#drawTile(pen, cell, this.#looks.get(symbol) ?? { ...UNKNOWN, symbol });
    }
    const { stroke, pointer, start } = this.#overlay;
    if (stroke) for (const cell of stroke.cells) this.#drawTile(pen, cell, stroke.swatch);
    if (start) this.#drawFrame(pen, start, GREEN);
    if (pointer) this.#drawFrame(pen, pointer, FLAME);
  }

  /** In whole pixels of the device, so that no seam shows between cells. */
  #squareOf(cell: Cell): [x: number, y: number, width: number, height: number] {
    const pixels = (length: number): number => Math.round(length * devicePixelRatio);
    const { x, y } = this.camera.cornerOf(cell);
    const { side } = this.camera;
    return [pixels(x), pixels(y), pixels(x + side) - pixels(x), pixels(y + side) - pixels(y)];
  }

  #drawRock(pen: CanvasRenderingContext2D, cell: Cell): void {
    const [x, y, width, height] = this.#squareOf(cell);
    pen.fillStyle = ROCK;
    pen.fillRect(x, y, width - 1, height - 1);
  }

  #drawTile(pen: CanvasRenderingContext2D, cell: Cell, look: Look): void {
    const [x, y, width, height] = this.#squareOf(cell);
    pen.fillStyle = look.paper;
    pen.fillRect(x, y, width, height);
    pen.fillStyle = look.ink;
    pen.fillText(letterOf(look), x + width / 2, y + height / SQUARE);
  }

  #drawFrame(pen: CanvasRenderingContext2D, cell: Cell, colour: string): void {
    pen.strokeStyle = colour;
    pen.lineWidth = 2 * devicePixelRatio;
    pen.strokeRect(...this.#squareOf(cell));
  }
}
