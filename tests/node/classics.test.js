// The classics keep the rules that they were released with, natively and in wasm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { createGame } from "rushlight/engine";
import { commandsIn, pinned, RELEASE, releasedPart } from "./support/classics.js";

const NATIVE = process.env.RUSHLIGHT_BIN ?? "build/native/rushlight";
const HASH = { do: "hash" };

const scratch = mkdtempSync(join(tmpdir(), "rushlight-"));
after(() => rmSync(scratch, { recursive: true }));

function rushlight(args, options = {}) {
  const maxBuffer = Number.POSITIVE_INFINITY;
  return execFileSync(NATIVE, args, { encoding: "utf8", maxBuffer, ...options });
}

/** Each of these two returns a function that gives the reply to the command at an index. */
function playNatively({ mode, seed, wizard, level }, commands) {
  const args = ["headless", "--mode", mode, "--seed", seed];
  if (wizard) args.push("--wizard");
  if (level) {
    writeFileSync(join(scratch, "level.txt"), level);
    args.push("--level", join(scratch, "level.txt"));
  }
  const input = commands.map((command) => `${JSON.stringify(command)}\n`).join("");
  const lines = rushlight(args, { input }).split("\n");
  return (index) => JSON.parse(lines[index + 1]);
}

async function playInWasm({ mode, seed, level }, commands) {
  const game = await createGame({ mode, seed, level: level || undefined });
  const replies = commands.map((command) => game.act(command));
  game.dispose();
  return (index) => replies[index];
}

async function assertPlaysAsPinned(play, [options, ...stretches]) {
  const scripts = stretches.map(({ commands }) => [...commandsIn(commands), HASH]);
  const replyAt = await play(options, scripts.flat());
  let played = 0;
  stretches.forEach(({ hash, view }, stretch) => {
    played += scripts[stretch].length;
    assert.equal(replyAt(played - 1).hash, hash, `the hash after stretch ${stretch}`);
    if (view && scripts[stretch].length > 1) {
      assert.deepEqual(releasedPart(replyAt(played - 2), view), releasedPart(view, view));
    }
  });
}

for (const [name, game] of pinned("games")) {
  test(`${name} plays as it did, natively`, () => assertPlaysAsPinned(playNatively, game));
  // The JavaScript interface has no wizard mode.
  if (game[0].wizard) continue;
  test(`${name} plays as it did, in wasm`, () => assertPlaysAsPinned(playInWasm, game));
}

function fnv1a(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

for (const [mode, maps] of pinned("maps")) {
  test(`${maps.length} maps of ${mode} are drawn as they were`, () => {
    for (const { seed, depth, plan, planHash } of maps) {
      const drawn = rushlight(["map", "--mode", mode, "--seed", seed, "--depth", `${depth}`]);
      if (plan) assert.equal(drawn, plan);
      assert.equal(fnv1a(drawn), planHash, `seed ${seed}, depth ${depth}`);
    }
  });

  test(`${maps.length} maps of ${mode} are filled as they were`, () => {
    for (const seed of new Set(maps.map((map) => map.seed))) {
      const levels = maps.filter((map) => map.seed === seed);
      const commands = levels.flatMap(({ depth }) => [{ do: "warp", depth }, HASH]);
      const replyAt = playNatively({ mode, seed, wizard: true }, commands);
      levels.forEach(({ depth, hash }, index) => {
        assert.equal(replyAt(2 * index + 1).hash, hash, `seed ${seed}, depth ${depth}`);
      });
    }
  });
}

for (const file of readdirSync(`${RELEASE}/recordings`)) {
  test(`the recording ${file} is still verified`, () => {
    assert.match(rushlight(["verify", `${RELEASE}/recordings/${file}`]), /^Verified/m);
  });
}

function assertExportsAsReleased(home) {
  const env = { ...process.env, RUSHLIGHT_HOME: home };
  rushlight(["export", `${home}.json`], { env });
  const dataOf = (path) => JSON.parse(readFileSync(path, "utf8")).data;
  const released = dataOf(`${RELEASE}/export.json`);
  assert.deepEqual(
    releasedPart(dataOf(`${home}.json`), released),
    releasedPart(released, released),
  );
}

test("the released data folder opens whole", () => {
  const home = join(scratch, "copied");
  cpSync(`${RELEASE}/home`, home, { recursive: true });
  assertExportsAsReleased(home);
});

test("the released export imports whole", () => {
  const home = join(scratch, "imported");
  rushlight(["import", `${RELEASE}/export.json`], {
    env: { ...process.env, RUSHLIGHT_HOME: home },
  });
  assertExportsAsReleased(home);
});
