// The pinned games and maps that need a wizard, in wasm. The package offers no way to be one, so
// these call the functions of web/binding.cpp themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createGame } from "rushlight/engine";
import { commandsIn, pinned, releasedPart } from "./support/classics.js";

const HASH = { do: "hash" };

const compiled = new WebAssembly.Module(readFileSync("dist/rushlight.wasm"));
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  imports[module] = { ...imports[module], [name]: () => assert.fail(`it called ${name}`) };
}
imports.env.emscripten_notify_memory_growth = () => {};
const wasm = new WebAssembly.Instance(compiled, imports).exports;
wasm._initialize();

const bytesOf = (text) =>
  Buffer.from(wasm.memory.buffer, wasm.text_data(text), wasm.text_size(text));

function give(string) {
  const text = wasm.text_new(Buffer.byteLength(string));
  bytesOf(text).write(string);
  return text;
}

function take(text) {
  const string = bytesOf(text).toString();
  wasm.text_free(text);
  return string;
}

/** Returns a function that plays a command, and gives the reply. */
function wizardIn(context, { mode, seed, level }) {
  let options = 0;
  for (const [name, value] of Object.entries({ mode, seed, level, wizard: "true" })) {
    if (value) options = wasm.with_argument(options, give(name), give(value));
  }
  const session = wasm.session_start(options);
  assert.ok(session, take(wasm.take_error()));
  context.after(() => wasm.session_free(session));
  return (command) => JSON.parse(take(wasm.session_act(session, give(JSON.stringify(command)))));
}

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
