// The pinned games and maps that need a wizard, in wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "rushlight/engine";
import { commandsIn, pinned, releasedPart } from "./support/classics.js";
import { wizardIn } from "./support/wizard.js";

const HASH = { do: "hash" };

const wizardGames = pinned("games").filter(([, [options]]) => options.wizard);
assert.notEqual(wizardGames.length, 0);

for (const [name, [options, ...stretches]] of wizardGames) {
  test(`${name} plays as it did, in wasm`, (context) => {
    const act = wizardIn(context, options);
    stretches.forEach(({ commands, hash, view }, stretch) => {
      const last = commandsIn(commands).map(act).at(-1);
      assert.equal(act(HASH).hash, hash, `the hash after stretch ${stretch}`);
      if (view && last) assert.deepEqual(releasedPart(last, view), releasedPart(view, view));
    });
  });
}

for (const [mode, maps] of pinned("maps")) {
  test(`${maps.length} maps of ${mode} are filled as they were, in wasm`, (context) => {
    for (const seed of new Set(maps.map((map) => map.seed))) {
      const act = wizardIn(context, { mode, seed });
      for (const { depth, hash } of maps.filter((map) => map.seed === seed)) {
        act({ do: "warp", depth });
        assert.equal(act(HASH).hash, hash, `seed ${seed}, depth ${depth}`);
      }
    }
  });
}

test("the package does not let a page be a wizard", async () => {
  const options = { mode: "descent", seed: 1 };
  const asked = await createGame({ ...options, wizard: true });
  assert.deepEqual(asked.act(HASH), (await createGame(options)).act(HASH));
  assert.equal(asked.act({ do: "warp", depth: 9 }).depth, 1);
});
