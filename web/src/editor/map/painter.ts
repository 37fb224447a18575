// The map's pane: its tools, and what each does with a stroke.
import type { Section, Swatch } from "../../core/workshop.js";
import { byId, pressOnly } from "../dom.js";
import { type Cell, type Grid, lineBetween, rectangleBetween, regionAround } from "./cells.js";
import { Easel } from "./easel.js";
import { followGestures } from "./gestures.js";
import { gridOf, HERO } from "./painting.js";
import { idOf, Palette } from "./palette.js";

const ADVICE = {
  brush: "Drag to paint. Floor outside the walls digs.",
  rectangle: "Drag from corner to corner. A rectangle of floor digs a room.",
  fill: "Choose a cell, to paint it and all like it that join it.",
  erase: "Drag to leave bare floor.",
  start: "Choose a cell to play from.",
};
type Tool = keyof typeof ADVICE;

const ZOOM_STEP = 1.4;
const NOWHERE = { x: 0, y: 0 };

export interface PainterListener {
  /** The level on show must be brought up to date with the text. */
  onTouch(): void;
  onPaint(cells: Cell[], swatch: Swatch, floor: string): void;
  onPlayFrom(cell: Cell): void;
}

export class Painter {
  readonly palette = new Palette((swatch) => this.#takeUp(swatch));
  readonly #canvas = byId<HTMLCanvasElement>("easel");
  readonly #easel = new Easel(this.#canvas);
  readonly #tools = document.querySelectorAll<HTMLElement>("[data-tool]");
  readonly #listener: PainterListener;
  #level: Section | undefined;
  #grid: Grid = [];
  #tool: Tool = "brush";
  /** Each cell that the pointer has been on, since it was pressed. */
  #path: Cell[] = [];

  constructor(listener: PainterListener) {
    this.#listener = listener;
    followGestures(this.#canvas, this.#easel, {
      onHover: (cell) => this.#pointAt(cell),
      onBegin: (cell) => {
        listener.onTouch();
        this.#trace([cell]);
      },
      onDrag: (cell) =>
        this.#trace([...this.#path, ...lineBetween(this.#path.at(-1) ?? cell, cell).slice(1)]),
      onEnd: () => this.#finish(),
      onCancel: () => this.#trace([]),
      onPick: (cell) => {
        const swatch = this.#swatchAt(cell);
        this.palette.choose(swatch ? idOf(swatch) : "wall");
      },
    });
    for (const button of this.#tools)
      button.addEventListener("click", () => this.#use(button.dataset.tool as Tool));
    byId("zoom-in").addEventListener("click", () => this.#easel.move(NOWHERE, ZOOM_STEP));
    byId("zoom-out").addEventListener("click", () => this.#easel.move(NOWHERE, 1 / ZOOM_STEP));
    byId("zoom-fit").addEventListener("click", () => this.#easel.fit());
    this.#use("brush");
  }

  show(level: Section | undefined, palette: Swatch[], shift: Cell = NOWHERE): void {
    const isAnother = level?.depth !== this.#level?.depth || this.#grid.length === 0;
    this.#level = level;
    this.#grid = level ? gridOf(level) : [];
    const symbols = level?.symbols ?? [];
    this.palette.show([...palette, ...symbols.filter(({ group }) => group)]);
    this.#easel.show(this.#grid, symbols, shift);
    if (isAnother) this.#easel.fit();
    byId("pointed").textContent = "";

    const isGenerated = level?.keys.some(({ key }) => key === "generate") ?? false;
    byId("generated").hidden = !isGenerated;
    byId("no-picture").hidden = isGenerated || this.#grid.length > 0;
  }

  fit(): void {
    this.#easel.fit();
  }

  markStart(start: Cell | undefined): void {
    this.#easel.overlay({ start });
  }

  #use(tool: Tool): void {
    this.#tool = tool;
    pressOnly(this.#tools, (button) => button.getAttribute("data-tool") === tool);
    this.#say(ADVICE[tool]);
  }

  #takeUp({ name, description, group }: Swatch): void {
    // Nobody wants a room full of orcs for having just dug the room.
    const isKept = group === "Ground" && ["rectangle", "fill"].includes(this.#tool);
    if (!isKept) this.#use("brush");
    this.#say(`${name}${description && ":"} ${description}`);
  }

  #say(words: string): void {
    byId("advice").textContent = words;
  }

  #swatchAt({ x, y }: Cell): Swatch | undefined {
    return this.#level?.symbols.find(({ symbol }) => symbol === this.#grid[y]?.[x]);
  }

  #pointAt(pointer: Cell | undefined): void {
    this.#easel.overlay({ pointer });
    const swatch = pointer && this.#swatchAt(pointer);
    byId("pointed").textContent = swatch ? `${swatch.symbol} ${swatch.name}` : "";
  }

  #strokeAlong(path: Cell[]): { cells: Cell[]; swatch: Swatch } | undefined {
    const swatch = this.#tool === "erase" ? this.palette.floor : this.palette.chosen;
    const [first, last] = [path[0], path.at(-1)];
    if (!swatch || !first || !last || this.#tool === "start" || this.#grid.length === 0) return;
    if (swatch.symbol === HERO) return { cells: [last], swatch };
    if (this.#tool === "rectangle") return { cells: rectangleBetween(first, last), swatch };
    if (this.#tool === "fill") return { cells: regionAround(last, this.#grid), swatch };
    const isOnPicture = ({ x, y }: Cell): boolean => this.#grid[y]?.[x] !== undefined;
    return { cells: this.#tool === "erase" ? path.filter(isOnPicture) : path, swatch };
  }

  #trace(path: Cell[]): void {
    this.#path = path;
    this.#easel.overlay({ stroke: this.#strokeAlong(path) });
  }

  #finish(): void {
    const last = this.#path.at(-1);
    const stroke = this.#strokeAlong(this.#path);
    this.#trace([]);
    if (stroke)
      this.#listener.onPaint(stroke.cells, stroke.swatch, this.palette.floor?.symbol ?? ".");
    if (this.#tool !== "start" || !last) return;
    if (this.#swatchAt(last)?.isFree) {
      this.#use("brush");
      this.#listener.onPlayFrom(last);
    } else {
      this.#say("The hero cannot stand there. Choose another cell.");
    }
  }
}
