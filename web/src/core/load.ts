// Finds the wasm file beside this script, and compiles it.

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

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:" && typeof process !== "undefined") {
    // Named by a variable, so that a bundler building for the browser leaves it alone.
    const files = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export const compiledModule = shared(async (): Promise<WebAssembly.Module> => {
  // Bundlers recognise this exact form, and copy the file.
  const url = new URL("./rushlight.wasm", import.meta.url);
  try {
    // Not compileStreaming, which refuses a file that the server labels with the wrong type.
    return await WebAssembly.compile(await read(url));
  } catch (cause) {
    throw new Error(`could not load ${url}: ${asError(cause).message}`, { cause });
  }
});
