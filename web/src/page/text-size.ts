// The player's text size: a multiple of the size that the game would pick for itself.
import type { RushlightGame } from "../rushlight.js";

const SCALES = [0.6, 0.7, 0.85, 1, 1.15, 1.3, 1.5, 1.75, 2];

/** Where the first release kept it, out of reach of an export. */
const OLD_KEY = "rushlight:text-scale";

function adoptOldScale(game: RushlightGame): void {
  try {
    const scale = Number(localStorage.getItem(OLD_KEY));
    if (SCALES.includes(scale) && scale !== game.textScale) game.textScale = scale;
    localStorage.removeItem(OLD_KEY);
  } catch {
    // Storage is forbidden. The game itself warns of that.
  }
}

export class TextSize {
  readonly #game: RushlightGame;

  constructor(game: RushlightGame) {
    this.#game = game;
    game.addEventListener("rushlight-ready", () => adoptOldScale(game), { once: true });
  }

  async larger(): Promise<string | undefined> {
    const changed = this.#tryEach(SCALES.filter((scale) => scale > this.#game.textScale));
    return changed ? undefined : "The text is as large as this window allows.";
  }

  async smaller(): Promise<string | undefined> {
    const changed = this.#tryEach(SCALES.filter((scale) => scale < this.#game.textScale).reverse());
    return changed ? undefined : "The text is as small as it goes.";
  }

  /** Keeps the first scale that makes a difference: the game ignores what would not fit. */
  #tryEach(scales: number[]): boolean {
    const game = this.#game;
    const [before, rows] = [game.textScale, game.screen().length];
    for (const scale of scales) {
      game.textScale = scale;
      if (game.screen().length !== rows) return true;
    }
    if (game.textScale !== before) game.textScale = before;
    return false;
  }
}
