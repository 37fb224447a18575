import { Bridge } from "./bridge.js";
import type { Exports } from "./exports.js";
import { type Folder, storageImports } from "./storage.js";

/** The core does no I/O, so it makes a system call only on its way to a crash. */
function importsFor(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const crash = (): never => {
      throw new WebAssembly.RuntimeError(`the game crashed (${name})`);
    };
    imports[group] = { ...imports[group], [name]: crash };
  }
  return { ...imports, env: { ...imports.env, emscripten_notify_memory_growth: () => {} } };
}

/** Starts a new copy of the wasm module. */
export async function createInstance(module: WebAssembly.Module, folder?: Folder): Promise<Bridge> {
  const imports = importsFor(module);
  if (folder) imports.storage = storageImports(folder, () => bridge);
  const { exports } = await WebAssembly.instantiate(module, imports);
  const bridge: Bridge = new Bridge(exports as unknown as Exports);
  bridge.exports._initialize();
  return bridge;
}
