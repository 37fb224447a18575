// Each sound is rendered and measured. That it is pleasant, only an ear can say.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: ["zzfx", "./notes.ts", "./voices.ts", "./thinning.ts"]
      .map((path) => `export * from "${path}";`)
      .join(""),
    resolveDir: "web/src/sound",
  },
  define: { AudioContext: "Object" },
  bundle: true,
  format: "esm",
  write: false,
});
const { ZZFX, VOICES, Thinning, samplesOf } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);

function measure(voice, muffled = false) {
  const samples = samplesOf(ZZFX, VOICES[voice].notes, muffled);
  const slopes = samples.slice(1).map((sample, index) => sample - samples[index]);
  return {
    seconds: samples.length / ZZFX.sampleRate,
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    edge: Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1))),
    // The root mean square of its spectrum's frequencies.
    hertz: (Math.sqrt(energyOf(slopes) / energyOf(samples)) * ZZFX.sampleRate) / (2 * Math.PI),
  };
}

test("each of the core's voices has a sound, and there is no other", () => {
  const [, list] = /ids_of\(Voice.*?\{(.*?)\}/s.exec(readFileSync("core/protocol/cue.hpp", "utf8"));
  assert.deepEqual(Object.keys(VOICES), list.match(/(?<=")\w+(?=")/g));
});

test("every sound is short, soft and not shrill, and has no click at either end", () => {
  for (const voice of Object.keys(VOICES)) {
    const { seconds, peak, edge, hertz } = measure(voice);
    assert.ok(seconds < 2, `${voice} lasts ${seconds}`);
    assert.ok(peak > 0.01 && peak < 0.25, `${voice} peaks at ${peak}`);
    assert.ok(edge < 0.001, `${voice} starts or ends at ${edge}`);
    assert.ok(hertz > 150 && hertz < 3200, `${voice} is at ${hertz} Hz`);
  }
});

test("a step is over before the next, and is far below any warning", () => {
  const warning = Math.min(...["glimpsed", "hunted", "bell"].map((voice) => measure(voice).peak));
  for (const voice of Object.keys(VOICES).filter((name) => name.startsWith("step"))) {
    const { seconds, peak } = measure(voice);
    assert.ok(
      seconds < VOICES[voice].rest && peak < warning * 0.7,
      `${voice}: ${seconds}, ${peak}`,
    );
  }
});

test("what comes through a wall is duller, and can still be heard", () => {
  for (const voice of ["tread", "clatter", "crash", "scuffle", "shout"]) {
    const muffled = measure(voice, true);
    assert.ok(muffled.hertz < measure(voice).hertz && muffled.peak > 0.02, voice);
  }
});

test("quick turns keep a few steps a second and every warning, and slow ones keep all", () => {
  const heardIn30Turns = (secondsApart) => {
    const thinning = new Thinning();
    return Array.from({ length: 30 }, (_, turn) => {
      const voices = [turn % 2 ? "stepStone" : "stepBoards", ...(turn === 17 ? ["hunted"] : [])];
      const cues = voices.map((voice) => ({ voice, loudness: 100 }));
      return thinning.keep(cues, turn * secondsApart).map(({ voice }) => voice);
    }).flat();
  };
  assert.equal(heardIn30Turns(0.2).length, 31);
  const hurried = heardIn30Turns(1 / 30);
  assert.equal(hurried.length, 5);
  assert.ok(hurried.includes("hunted"));
});
