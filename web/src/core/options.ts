import type { GameOptions } from "../protocol.js";

export interface StartOptions extends GameOptions {
  /** A level file, as text or as its bytes. Its own mode applies unless `mode` is given. */
  level?: string | Uint8Array | ArrayBuffer | undefined;
}

export interface NewGameOptions extends StartOptions {
  /** Play the mode's seed for today's UTC date. It cannot be given with a `seed` or a `calling`. */
  daily?: boolean | undefined;
}
