// Plays the native program, to compare it with a game in wasm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

export const NATIVE = process.env.RUSHLIGHT_BIN ?? "build/native/rushlight";

export function playNatively(options, commands) {
  assert.ok(existsSync(NATIVE), `${NATIVE} is missing: build it, or set RUSHLIGHT_BIN`);
  const output = execFileSync(NATIVE, ["headless", ...options], {
    input: commands.map((command) => `${JSON.stringify(command)}\n`).join(""),
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return output.trimEnd().split("\n");
}

export function assertSameGame(nativeLines, { commands, replies }, seed) {
  assert.equal(nativeLines.length, replies.length);
  replies.forEach((reply, index) => {
    if (nativeLines[index] === JSON.stringify(reply)) return; // Far quicker than deepEqual.
    const where = `seed ${seed}, command ${index}: ${JSON.stringify(commands[index - 1])}`;
    assert.deepEqual({ where, ...reply }, { where, ...JSON.parse(nativeLines[index]) });
  });
}
