import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { createGame } from "rushlight/engine";

const hashOf = (game) => game.act({ do: "hash" }).hash;

test("a new game shows the hero on the first level", async () => {
  const view = (await createGame({ mode: "descent", seed: "42" })).view();
  assert.deepEqual([view.turn, view.status, view.depth, view.seed], [0, "playing", 1, "42"]);
  assert.equal(view.map[view.hero.y][view.hero.x], "@");
});

test("a command returns the new view, and touches no other game", async () => {
  const [game, twin] = await Promise.all([createGame({ seed: 1 }), createGame({ seed: 1 })]);
  const view = game.act({ do: "wait" });
  assert.equal(view.turn, 1);
  assert.deepEqual(game.view(), view);
  assert.equal(twin.view().turn, 0);
  assert.notEqual(hashOf(game), hashOf(twin));
  twin.act({ do: "wait" });
  assert.equal(hashOf(game), hashOf(twin));
});

test("a seed may be a string, a number or a bigint", async () => {
  const games = await Promise.all(["0", 0, 0n].map((seed) => createGame({ seed })));
  assert.equal(new Set(games.map(hashOf)).size, 1);
  const largest = await createGame({ seed: 2n ** 64n - 1n });
  assert.equal(largest.view().seed, "18446744073709551615");
});

test("a game without a seed gets a fresh one, which replays it", async () => {
  const [first, second] = await Promise.all([createGame(), createGame()]);
  assert.notEqual(first.view().seed, second.view().seed);
  assert.equal(hashOf(await createGame({ seed: first.view().seed })), hashOf(first));
});

test("every character of a seed counts, however long or odd", async () => {
  const long = "é".repeat(3_000_000);
  const seeds = ["a", "a\0", "a\0b", "\ud800", `${long}a`, `${long}b`];
  const games = await Promise.all(seeds.map((seed) => createGame({ seed })));
  assert.equal(new Set(games.map((game) => game.view().seed)).size, seeds.length);
});

test("a level's bytes may come from another realm", async () => {
  const expected = hashOf(await createGame({ seed: 1, level: "@.>" }));
  const forms = ["Uint8Array.of(0, 64, 46, 62).subarray(1)", "Uint8Array.of(64, 46, 62).buffer"];
  for (const form of forms)
    assert.equal(hashOf(await createGame({ seed: 1, level: runInNewContext(form) })), expected);
});

test("an unknown mode is rejected, naming it and the choices", async () => {
  await assert.rejects(createGame({ mode: "chess" }), { name: "Error", message: /chess.*descent/ });
});

test("a heist takes any of the four callings, and else the cutpurse's", async () => {
  for (const calling of ["cutpurse", "lamplighter", "bellringer", "debtor", undefined]) {
    const game = await createGame({ mode: "heist", seed: 7, calling });
    assert.equal(game.view().hero.calling, calling ?? "cutpurse");
    assert.equal(game.view().question.topic, "house");
    game.act({ do: "answer", yes: false });
    assert.equal(game.act({ do: "act", trick: "flare" }).turn, 1);
  }
  await assert.rejects(createGame({ mode: "heist", calling: "bard" }), /unknown calling/);
  await assert.rejects(createGame({ mode: "maze", calling: "cutpurse" }), /has no callings/);
});

test("a malformed command gives an error and changes nothing", async () => {
  const game = await createGame({ seed: 7 });
  const before = hashOf(game);
  const deep = JSON.parse(`${"[".repeat(2000)}${"]".repeat(2000)}`);
  const malformed = [
    ...[undefined, null, 5, "wait", [], {}, deep],
    ...[{ do: 1 }, { do: "fly" }, { do: "move" }, { do: "move", dir: "up" }],
    ...[{ do: "\0\ud800" }, { do: "x".repeat(1_000_000) }],
  ];
  for (const command of malformed) assert.deepEqual(Object.keys(game.act(command)), ["error"]);
  assert.equal(hashOf(game), before);
});

test("a disposed game says so", async () => {
  const game = await createGame();
  game.dispose();
  game.dispose();
  assert.throws(() => game.view(), /disposed/);
  assert.throws(() => game.act({ do: "wait" }), /disposed/);
});

test("importing the element does no harm without a DOM", async () => {
  const globalsBefore = Object.keys(globalThis);
  const { RushlightGame } = await import("rushlight");
  assert.equal(typeof RushlightGame, "function");
  assert.deepEqual(Object.keys(globalThis), globalsBefore);
});
