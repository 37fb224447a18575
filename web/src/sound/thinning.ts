import type { Cue } from "../core/app.js";
import { VOICES } from "./voices.js";

/** In seconds. Turns that come closer than this are from exploring or a held key. */
const HURRIED_TURN = 0.13;
const LEAST_REST = 0.06;
const HURRIED_LOUDNESS = 0.7;

/** Drops the cues that would make a rattle of many turns a second. */
export class Thinning {
  readonly #lastHeard = new Map<string, number>();
  #lastTurn = -Infinity;

  keep(cues: Cue[], seconds: number): Cue[] {
    const hurried = seconds - this.#lastTurn < HURRIED_TURN;
    this.#lastTurn = seconds;
    return cues.flatMap((cue) => {
      const isStep = cue.voice.startsWith("step");
      const kind = isStep ? "step" : cue.voice;
      const since = seconds - (this.#lastHeard.get(kind) ?? -Infinity);
      if (since < (hurried ? VOICES[cue.voice].rest : LEAST_REST)) return [];
      this.#lastHeard.set(kind, seconds);
      return hurried && isStep ? { ...cue, loudness: cue.loudness * HURRIED_LOUDNESS } : cue;
    });
  }
}
