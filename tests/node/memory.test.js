import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTask } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createGame } from "rushlight/engine";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// The engine keeps its memory to itself, so note it as the instance is made.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = instance.exports.memory;
  return instance;
};

/** Wasm memory never shrinks, so a leak shows as growth once the first rounds have made room. */
async function assertNoGrowth(round) {
  for (let count = 0; count < 3; count++) await round();
  const size = memory.buffer.byteLength;
  for (let count = 0; count < 20; count++) await round();
  assert.equal(memory.buffer.byteLength, size);
}

async function playBriefly() {
  const game = await createGame({ seed: 1 });
  game.act({ do: "wait", padding: "x".repeat(2000) });
  game.view();
  return game;
}

test("disposed games and their strings are freed", async () => {
  await assertNoGrowth(async () => {
    for (let count = 0; count < 100; count++) (await playBriefly()).dispose();
  });
});

test("abandoned games are freed", async () => {
  await assertNoGrowth(async () => {
    for (let count = 0; count < 50; count++) await playBriefly();
    await nextTask();
    collectGarbage();
    await nextTask();
  });
});
