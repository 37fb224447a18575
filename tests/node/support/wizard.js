// The package offers no way to be a wizard, so this calls the functions of web/binding.cpp itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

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
export function wizardIn(context, { mode, seed, level }) {
  let options = 0;
  for (const [name, value] of Object.entries({ mode, seed, level, wizard: "true" })) {
    if (value) options = wasm.with_argument(options, give(name), give(value));
  }
  const session = wasm.session_start(options);
  assert.ok(session, take(wasm.take_error()));
  context.after(() => wasm.session_free(session));
  return (command) => JSON.parse(take(wasm.session_act(session, give(JSON.stringify(command)))));
}
