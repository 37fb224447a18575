// The real game, kept playing the text as it is written.
import type { DraftStart } from "../core/app.js";
import type { Outline } from "../core/workshop.js";
import { FOLLOW_DRAFT, type RushlightGame } from "../element/element.js";
import { byId } from "./dom.js";
import type { Cell } from "./map/cells.js";

export class Preview {
  readonly #game: RushlightGame;
  /** A cell that the author chose. Each edit begins there again, while the hero is on its level. */
  #start: DraftStart | undefined;
  /** The text in play, if it is a version of the open draft. */
  #text: string | undefined;

  /** The game must be ready. */
  constructor(game: RushlightGame) {
    this.#game = game;
  }

  startOn(depth: number): Cell | undefined {
    return this.#start?.depth === depth ? this.#start.cell : undefined;
  }

  /** For when another draft is opened. */
  forget(): void {
    this.#start = undefined;
    this.#text = undefined;
  }

  /** The picture has grown up or to the left. */
  shiftStart(depth: number, by: Cell): void {
    const cell = this.startOn(depth);
    if (cell) this.#start = { depth, cell: { x: cell.x + by.x, y: cell.y + by.y } };
  }

  /** `edited` is the level that is being changed, if one is. The game goes to it. */
  follow(text: string, { isPlayable }: Outline, edited: number | undefined): void {
    byId("waiting").hidden = isPlayable;
    byId("waiting").classList.toggle("covers", this.#text === undefined);
    if (!isPlayable || text === this.#text) return;
    const view = this.#game.view();
    const inPlay = "error" in view || this.#text === undefined ? undefined : view.depth;
    const depth = edited ?? inPlay ?? 1;
    if (this.#start?.depth !== depth) this.#start = undefined;
    this.#take(text, this.#start ?? (depth === inPlay ? undefined : { depth }));
  }

  /** The text must be playable. */
  play(text: string, start: DraftStart): void {
    this.#start = start.cell && start;
    this.#take(text, start);
  }

  focus(): void {
    this.#game.focus();
  }

  #take(text: string, start: DraftStart | undefined): void {
    this.#text = text;
    this.#game[FOLLOW_DRAFT](text, start);
  }
}
