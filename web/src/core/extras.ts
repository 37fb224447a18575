// The second wasm file, with the bots and the recordings. It is fetched when one is first wanted.
import { compiledModule, loadModule, shared } from "./load.js";

function buildOf(module: WebAssembly.Module): string {
  const [mark] = WebAssembly.Module.customSections(module, "build");
  return new Uint8Array(mark ?? new ArrayBuffer(0)).join();
}

export const compiledExtras = shared(async (): Promise<WebAssembly.Module> => {
  // Bundlers recognise this exact form, and copy the file.
  const extras = await loadModule(new URL("./rushlight-extras.wasm", import.meta.url));
  if (buildOf(extras) !== buildOf(await compiledModule()))
    throw new Error("rushlight-extras.wasm is from another release, so try reloading the page");
  return extras;
});
