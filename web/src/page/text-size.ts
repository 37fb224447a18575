// The player's text size: a multiple of the size that the game would pick for itself.
import type { RushlightGame } from "../rushlight.js";

const SCALES = [0.6, 0.7, 0.85, 1, 1.15, 1.3, 1.5, 1.75, 2];
const STORAGE_KEY = "rushlight:text-scale";

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function memory(): number {
  try {
    const scale = Number(localStorage.getItem(STORAGE_KEY));
    return SCALES.includes(scale) ? scale : 1;
  } catch {
    return 1;
  }
}

function remember(scale: number): void {
  try {
    localStorage.setItem(STORAGE_KEY, String(scale));
  } catch {
    // Storage is forbidden, so the size lasts for this visit. The game itself warns of that.
  }
}

export class TextSize {
  readonly #game: RushlightGame;
  #scale = memory();

  constructor(game: RushlightGame) {
    this.#game = game;
    this.#apply(this.#scale);
  }

  async larger(): Promise<string | undefined> {
    const changed = await this.#tryEach(SCALES.filter((scale) => scale > this.#scale));
    return changed ? undefined : "The text is as large as this window allows.";
  }

  async smaller(): Promise<string | undefined> {
    const changed = await this.#tryEach(SCALES.filter((scale) => scale < this.#scale).reverse());
    return changed ? undefined : "The text is as small as it goes.";
  }

  /** Keeps the first scale that makes a difference: the game ignores what would not fit. */
  async #tryEach(scales: number[]): Promise<boolean> {
    const rows = this.#game.screen().length;
    for (const scale of scales) {
      this.#apply(scale);
      await nextFrame(); // The game refits itself at the end of this frame.
      await nextFrame();
      if (this.#game.screen().length !== rows) {
        this.#scale = scale;
        remember(scale);
        return true;
      }
    }
    this.#apply(this.#scale);
    return false;
  }

  #apply(scale: number): void {
    this.#game.style.setProperty("--rushlight-text-scale", String(scale));
  }
}
