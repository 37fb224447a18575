// Heist keeps the rules of its first version, natively and in wasm, and what 0.2 stored still opens.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { createGame } from "rushlight/engine";
import { commandsIn, jsonLinesOf, releasedPart } from "./support/classics.js";
import { NATIVE, playNatively } from "./support/native.js";

const GAMES = "tests/fixtures/heist/games";
const RELEASE = "tests/fixtures/releases/v0_2";
const HASH = { do: "hash" };

const hashesIn = (replies, script) =>
  replies.filter((_, index) => script[index] === HASH).map(({ hash }) => hash);

for (const file of readdirSync(GAMES)) {
  const [options, ...stretches] = jsonLinesOf(`${GAMES}/${file}`);
  const script = stretches.flatMap(({ commands }) => [...commandsIn(commands), HASH]);
  const pinned = stretches.map(({ hash }) => hash);

  test(`${file} plays as it did, natively`, () => {
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const replies = playNatively(flags, script).slice(1).map(JSON.parse);
    assert.deepEqual(hashesIn(replies, script), pinned);
  });

  test(`${file} plays as it did, in wasm`, async () => {
    const game = await createGame(options);
    assert.deepEqual(
      hashesIn(
        script.map((command) => game.act(command)),
        script,
      ),
      pinned,
    );
    assert.ok(file.includes(game.view().status));
    game.dispose();
  });
}

for (const file of readdirSync(`${RELEASE}/recordings`)) {
  test(`the recording ${file} is still verified`, () => {
    const report = execFileSync(NATIVE, ["verify", `${RELEASE}/recordings/${file}`]);
    assert.match(String(report), /^Verified/m);
  });
}

test("the data folder of 0.2, and its export, each open whole", (t) => {
  const scratch = mkdtempSync(join(tmpdir(), "rushlight-"));
  t.after(() => rmSync(scratch, { recursive: true }));
  const run = (home, ...args) =>
    execFileSync(NATIVE, args, { env: { ...process.env, RUSHLIGHT_HOME: join(scratch, home) } });
  cpSync(`${RELEASE}/home`, join(scratch, "copied"), { recursive: true });
  run("imported", "import", `${RELEASE}/export.json`);

  const dataOf = (path) => JSON.parse(readFileSync(path, "utf8")).data;
  const released = dataOf(`${RELEASE}/export.json`);
  for (const home of ["copied", "imported"]) {
    const file = join(scratch, `${home}.json`);
    run(home, "export", file);
    assert.deepEqual(releasedPart(dataOf(file), released), releasedPart(released, released));
  }
});
