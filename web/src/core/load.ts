// Finds the wasm file beside this script, and compiles it.

const WASM_MAGIC = "\0asm";

/** Runs `load` once and shares its result. A failure is not kept, so the next caller retries. */
export function shared<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

type WasmFile = Response | Uint8Array<ArrayBuffer>;

export async function fetchFile(url: URL): Promise<WasmFile> {
  const response = await fetch(url).catch((cause: unknown) => {
    // The browser keeps the true reason from scripts.
    throw new Error("the network is down, or CORS or a content policy forbids it", { cause });
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Only with this type will a browser compile it as it arrives, and many hosts give another.
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Uint8Array(await response.arrayBuffer());
}

async function compile(file: WasmFile): Promise<WebAssembly.Module> {
  if ("headers" in file) return WebAssembly.compileStreaming(file);
  // Many hosts answer for a missing file with their front page.
  if (new TextDecoder().decode(file.slice(0, WASM_MAGIC.length)) !== WASM_MAGIC)
    throw new Error("the server sent something else in its place, such as a web page");
  return WebAssembly.compile(file);
}

/** Only the engine may read from disk. Minified, that import would lose its hints to bundlers. */
export async function readOrFetchFile(url: URL): Promise<WasmFile> {
  if (url.protocol !== "file:" || typeof process === "undefined") return fetchFile(url);
  // Named by a variable, so that a bundler building for the browser leaves it alone.
  const files = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
  return readFile(url);
}

export async function loadModule(
  read: (url: URL) => Promise<WasmFile>,
): Promise<WebAssembly.Module> {
  // Bundlers recognise this exact form, and copy the file.
  const url = new URL("./rushlight.wasm", import.meta.url);
  try {
    return await compile(await read(url));
  } catch (cause) {
    const name = url.protocol === "data:" ? "the game" : url;
    throw new Error(`could not load ${name}: ${asError(cause).message}`, { cause });
  }
}
