// Plays cues. The games on a page share it, as they share zzfx's one AudioContext.
import type { ZZFX } from "zzfx";
import type { Cue } from "../core/app.js";
import { samplesOf } from "./notes.js";
import { VOICES } from "./voices.js";

/** A running context keeps a thread busy, but a device that has slept may clip the next sound. */
const IDLE_MILLISECONDS = 4000;
const CELLS_TO_ONE_SIDE = 6;
const WIDEST_PAN = 0.8;
const LOUDNESS_VARIETY = 0.2;

const rendered = new Map<string, Float32Array>();
const playing = new Set<AudioBufferSourceNode>();
let zzfx: typeof ZZFX | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** A browser refuses a page that has not been touched, and says so in the console. */
const mayPlay = (): boolean =>
  !document.hidden && navigator.userActivation?.hasBeenActive !== false;

/** Stops every sound, and lets the device sleep. */
export function hush(): void {
  clearTimeout(idleTimer);
  for (const source of playing) source.stop();
  playing.clear();
  zzfx?.audioContext.suspend().catch(() => {});
}

/** Resolves to nothing where there can be no sound. */
export async function wake(): Promise<typeof ZZFX | undefined> {
  if (!mayPlay()) return undefined;
  try {
    // Only now, since zzfx makes its context as it is evaluated. It is in the same bundle.
    zzfx ??= (await import("zzfx")).ZZFX;
  } catch {
    return undefined; // This browser has no Web Audio.
  }
  zzfx?.audioContext.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(hush, IDLE_MILLISECONDS);
  return zzfx;
}

function start(synth: typeof ZZFX, { voice, loudness, east, muffled }: Cue): void {
  const { notes, variety } = VOICES[voice];
  const key = `${voice} ${muffled}`;
  const samples = rendered.get(key) ?? samplesOf(synth, notes, muffled);
  rendered.set(key, samples);
  const gain = (loudness / 100) * (1 - LOUDNESS_VARIETY * Math.random());
  const rate = 1 + variety * (2 * Math.random() - 1);
  const pan = WIDEST_PAN * Math.max(-1, Math.min(1, east / CELLS_TO_ONE_SIDE));
  const source = synth.playSamples([samples], gain / synth.volume, rate, pan);
  playing.add(source);
  source.addEventListener("ended", () => playing.delete(source));
}

export async function play(cues: Cue[]): Promise<void> {
  const synth = await wake();
  if (synth) for (const cue of cues) start(synth, cue);
}
