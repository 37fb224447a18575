// What a sound is made of, and how zzfx is asked for its samples.
import type { ZZFX } from "zzfx";

/** Times are in seconds, pitches in hertz, and a gain of 1 is as loud as the device goes. */
export interface Note {
  wave: "sine" | "triangle" | "noise";
  /** For noise, the pitch above which it is cut off. */
  pitch: number;
  length: number;
  gain: number;
  at?: number;
  attack?: number;
  /** The pitch that it has slid to by its end. */
  to?: number;
}

const SHAPES = { sine: 0, triangle: 1, noise: 4 };
const SHORTEST_ATTACK = 0.003;
/** zzfx draws straight lines. Two of them, bent here, pass for the dying away of a struck thing. */
const KNEE = { time: 0.25, level: 0.3 };
const HEARD_THROUGH_A_WALL = 480;
const HERTZ_A_SECOND_PER_SLIDE = 500;

function parametersOf(note: Note, muffled: boolean): (number | undefined)[] {
  const { wave, pitch, length, gain, attack = SHORTEST_ATTACK, to = pitch } = note;
  const isNoise = wave === "noise";
  const cutoff = Math.min(isNoise ? pitch : Infinity, muffled ? HEARD_THROUGH_A_WALL : Infinity);
  const dying = length - attack;
  // In the order of zzfx's parameters.
  return Object.values({
    volume: gain,
    randomness: 0,
    frequency: isNoise ? 1000 : pitch,
    attack,
    sustain: 0,
    release: dying * (1 - KNEE.time),
    shape: SHAPES[wave],
    shapeCurve: 1,
    slide: (to - pitch) / length / HERTZ_A_SECOND_PER_SLIDE,
    deltaSlide: 0,
    pitchJump: 0,
    pitchJumpTime: 0,
    repeatTime: 0,
    noise: 0,
    modulation: 0,
    bitCrush: 0,
    delay: 0,
    sustainVolume: KNEE.level,
    decay: dying * KNEE.time,
    tremolo: 0,
    filter: cutoff === Infinity ? 0 : -cutoff / 2, // Below zero is low-pass, at twice the figure.
  });
}

export function samplesOf(zzfx: typeof ZZFX, notes: Note[], muffled: boolean): Float32Array {
  const seconds = Math.max(...notes.map(({ at = 0, length }) => at + length));
  const mix = new Float32Array(Math.ceil(seconds * zzfx.sampleRate));
  for (const note of notes) {
    let index = Math.floor((note.at ?? 0) * zzfx.sampleRate);
    for (const sample of zzfx.buildSamples(...parametersOf(note, muffled))) {
      mix[index] = (mix[index] ?? 0) + sample / zzfx.volume;
      index += 1;
    }
  }
  return mix;
}
