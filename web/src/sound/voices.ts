// A sound for each voice of core/protocol/cue.hpp. The tunes are all in D minor, so that any two
// agree. What answers the hero's move starts late, so that one turn's sounds come in their order.
import type { Note } from "./notes.js";

export interface Sound {
  notes: Note[];
  /** The least seconds between two, while turns go by quickly. */
  rest: number;
  /** How far its pitch may stray, as a fraction. A tune keeps its pitch. */
  variety: number;
}

const [D3, F3, A3, D4, E4, F4, A4, B_FLAT4] = [147, 175, 220, 294, 330, 349, 440, 466] as const;
const [D5, E5, F5, A5, D6, F6, A6] = [587, 659, 698, 880, 1175, 1397, 1760] as const;

/** A puff of noise. */
function puff(pitch: number, length: number, gain: number, at = 0, attack = 0.004): Note {
  return { wave: "noise", pitch, length, gain, at, attack };
}

/** Something solid is struck. It is a triangle, as a phone's speaker has no low notes. */
function knock(pitch: number, length: number, gain: number, at = 0): Note {
  return { wave: "triangle", pitch, to: pitch * 0.6, length, gain, at };
}

function slide(pitch: number, to: number, length: number, gain: number, at = 0): Note {
  return { wave: "triangle", pitch, to, length, gain, at, attack: length / 4 };
}

/** Metal, whose overtone is out of tune and dies first. */
function ring(pitch: number, length: number, gain: number, at = 0): Note[] {
  return [
    { wave: "sine", pitch, length, gain, at },
    { wave: "sine", pitch: pitch * 2.4, length: length / 2, gain: gain / 4, at },
  ];
}

/** Plucked notes, of which the last is left to sound. */
function tune(pitches: number[], beat: number, gain: number, at = 0): Note[] {
  return pitches.map((pitch, index) => {
    const length = beat * (index === pitches.length - 1 ? 4 : 2);
    return { wave: "triangle", pitch, length, gain, at: at + index * beat, attack: 0.012 };
  });
}

const step = (...notes: Note[]): Sound => ({ notes, rest: 0.24, variety: 0.08 });
const background = (...notes: Note[]): Sound => ({ notes, rest: 0.8, variety: 0.06 });
const deed = (...notes: Note[]): Sound => ({ notes, rest: 0.2, variety: 0.05 });
const news = (...notes: Note[]): Sound => ({ notes, rest: 0.5, variety: 0 });

export const VOICES = {
  defeat: news(...tune([A4, F4, E4, D4], 0.2, 0.11, 0.3), ...tune([D3], 0.2, 0.1, 0.9)),
  victory: news(...tune([D4, A4, D5, E5, A5], 0.13, 0.12), ...ring(D6, 0.9, 0.04, 0.52)),
  bell: news(
    ...[0, 0.3, 0.6].flatMap((at) => [...ring(D5, 0.9, 0.1, at), ...ring(D4, 1, 0.05, at)]),
  ),
  hueAndCry: news(
    ...tune([D4, A4, D4, A4, B_FLAT4], 0.16, 0.13, 0.2),
    slide(D3, D3, 1.2, 0.08, 0.2),
  ),
  roused: news(...tune([D4, F4, A4], 0.18, 0.12, 0.2), slide(D3, D3, 1, 0.06, 0.2)),
  uneasy: news(...tune([D4, E4], 0.22, 0.1, 0.2), slide(D3, D3, 0.9, 0.05, 0.2)),
  hunted: news(...tune([A4, B_FLAT4, E5], 0.07, 0.14, 0.06), knock(F3, 0.25, 0.1, 0.06)),
  glimpsed: news(...tune([A4, E5], 0.09, 0.09, 0.06)),
  hurt: deed(knock(300, 0.2, 0.16, 0.11), puff(900, 0.12, 0.16, 0.11)),
  flame: news(
    puff(1900, 0.6, 0.04, 0, 0.25),
    ...tune([D4, A4, E5, A5], 0.11, 0.08),
    ...ring(D6, 0.8, 0.03, 0.44),
    ...ring(A6, 0.7, 0.02, 0.55),
  ),
  prize: news(...[D5, F5, A5, D6].flatMap((pitch, index) => ring(pitch, 0.6, 0.07, index * 0.09))),
  triumph: news(...tune([D4, A4, D5], 0.1, 0.1, 0.15)),
  stairs: news(
    ...[420, 370, 330, 290].map((pitch, index) => knock(pitch, 0.1, 0.08, index * 0.12)),
  ),
  fall: deed(knock(260, 0.22, 0.12, 0.09), puff(500, 0.22, 0.16, 0.09)),
  blow: deed(knock(380, 0.1, 0.13), puff(1500, 0.06, 0.12)),
  miss: deed(puff(1600, 0.13, 0.07, 0, 0.05)),
  loot: deed(...ring(D6, 0.14, 0.05, 0.03), ...ring(A6, 0.26, 0.045, 0.1)),
  pay: deed(...ring(F6, 0.1, 0.04), ...ring(D6, 0.18, 0.04, 0.07)),
  pickup: deed(slide(A4, D5, 0.1, 0.06, 0.03), puff(1400, 0.06, 0.03)),
  secret: news(...tune([F4, A4, E5], 0.09, 0.07)),
  unlock: deed(knock(700, 0.03, 0.07), knock(320, 0.1, 0.1, 0.07), ...ring(A5, 0.25, 0.04, 0.07)),
  lock: deed(knock(1300, 0.02, 0.05), knock(1000, 0.025, 0.04, 0.08), puff(2400, 0.03, 0.03)),
  rope: deed(puff(1500, 0.09, 0.06, 0, 0.04), puff(1100, 0.09, 0.06, 0.1, 0.04)),
  winch: deed(...[0, 0.06, 0.12].map((at) => knock(520, 0.04, 0.07, at)), slide(D3, F3, 0.2, 0.04)),
  snuff: deed(puff(1000, 0.14, 0.08, 0, 0.02)),
  kindle: deed(puff(1900, 0.22, 0.05, 0, 0.07), slide(A3, D4, 0.2, 0.025)),
  flight: deed(puff(2000, 0.15, 0.05, 0, 0.07)),
  shout: background(slide(260, 330, 0.1, 0.07, 0.3), slide(330, 230, 0.2, 0.07, 0.38)),
  crash: deed(puff(1500, 0.35, 0.14), knock(170, 0.25, 0.1), ...ring(410, 0.3, 0.04, 0.05)),
  scuffle: background(knock(360, 0.09, 0.06, 0.1), knock(300, 0.12, 0.06, 0.21)),
  clatter: background(knock(620, 0.05, 0.07, 0.12), knock(540, 0.04, 0.04, 0.21)),
  hum: background(slide(D4, D4, 0.35, 0.025), slide(D4 + 3, D4 + 3, 0.35, 0.025)),
  clock: { ...news(...ring(A4, 0.9, 0.028, 0.05), ...ring(A3, 0.9, 0.018, 0.05)), rest: 8 },
  wheel: {
    ...background(
      puff(500, 0.9, 0.04, 0, 0.3),
      slide(A3, F3, 0.4, 0.02, 0.1),
      ...[0.15, 0.45, 0.75].map((at) => knock(260, 0.1, 0.04, at)),
    ),
    rest: 2,
  },
  choir: { ...news(...[D4, F4, A4].map((pitch) => slide(pitch, pitch, 1.2, 0.018))), rest: 4 },
  turnstile: deed(...[0, 0.05, 0.1, 0.17].map((at) => knock(900, 0.025, 0.05, at))),
  door: { ...deed(slide(330, 430, 0.13, 0.025), knock(300, 0.08, 0.07, 0.12)), rest: 0.4 },
  stepStone: step(puff(1200, 0.05, 0.06), knock(340, 0.05, 0.03)),
  stepSoft: step(puff(450, 0.08, 0.06, 0, 0.015)),
  stepBoards: step(knock(300, 0.08, 0.05), slide(440, 540, 0.1, 0.016, 0.03)),
  stepGrass: step(puff(2200, 0.09, 0.025, 0, 0.025)),
  stepWater: step(puff(1700, 0.15, 0.06, 0, 0.02), slide(450, 850, 0.06, 0.025, 0.04)),
  stepGlass: step(puff(3000, 0.04, 0.05), puff(2600, 0.05, 0.04, 0.04), ...ring(2100, 0.07, 0.015)),
  purse: background(...ring(2100, 0.06, 0.02, 0.04), ...ring(2500, 0.08, 0.014, 0.085)),
  tread: { ...step(knock(320, 0.08, 0.04, 0.13), puff(900, 0.06, 0.05, 0.13)), rest: 0.45 },
  snore: { ...background(slide(110, 135, 0.5, 0.02), puff(420, 0.55, 0.06, 0, 0.25)), rest: 3 },
} satisfies Record<string, Sound>;

export type Voice = keyof typeof VOICES;
