// A whole game of Descent, won by the careful bot, must be the same natively and in wasm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { createGame } from "rushlight/engine";

const NATIVE = process.env.RUSHLIGHT_BIN ?? "build/native/rushlight";
const PRINT_CAREFUL_WIN = "build/dev/tests/print_careful_win";
const COMMANDS_PER_HASH = 250;

function linesFrom(program, args, input) {
  const options = { input, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };
  return execFileSync(program, args, options).trimEnd().split("\n");
}

test("a careful win has the same hashes natively and in wasm, all the way", async () => {
  const [seed, ...moves] = linesFrom(PRINT_CAREFUL_WIN, []);
  const hash = JSON.stringify({ do: "hash" });
  const commands = moves.flatMap((move, index) =>
    index % COMMANDS_PER_HASH === 0 ? [hash, move] : [move],
  );
  commands.push(hash);

  const game = await createGame({ mode: "descent", seed });
  const hashes = [];
  let deepest = 0;
  for (const command of commands) {
    const reply = game.act(JSON.parse(command));
    if (command === hash) hashes.push(reply.hash);
    deepest = Math.max(deepest, reply.depth ?? 0);
  }
  assert.equal(game.view().status, "won");
  assert.equal(deepest, 26);
  assert.equal(new Set(hashes).size, hashes.length);
  game.dispose();

  const args = ["headless", "--mode", "descent", "--seed", seed];
  const replies = linesFrom(NATIVE, args, `${commands.join("\n")}\n`).slice(1);
  const nativeHashes = replies
    .filter((_, index) => commands[index] === hash)
    .map((line) => JSON.parse(line).hash);
  assert.deepEqual(hashes, nativeHashes);
});
