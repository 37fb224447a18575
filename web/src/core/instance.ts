import type { Exports, Text } from "./exports.js";
import { compiledModule } from "./load.js";
import { type Folder, storageImports } from "./storage.js";

const NO_TEXT = 0 as Text;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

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

/** A running copy of the wasm module, and the means to pass strings in and out of it. */
export class Instance {
  readonly exports: Exports;

  static async create(folder?: Folder): Promise<Instance> {
    const module = await compiledModule();
    const imports = importsFor(module);
    if (folder) imports.storage = storageImports(folder, () => instance);
    const { exports } = await WebAssembly.instantiate(module, imports);
    const instance: Instance = new Instance(exports as unknown as Exports);
    return instance;
  }

  private constructor(exports: Exports) {
    this.exports = exports;
    exports._initialize();
  }

  give(value: string | number | bigint | Uint8Array | ArrayBuffer | null | undefined): Text {
    if (value === undefined || value === null) return NO_TEXT;
    const binary = value instanceof Uint8Array || value instanceof ArrayBuffer;
    const bytes = binary ? new Uint8Array(value) : encoder.encode(String(value));
    const text = this.exports.text_new(bytes.length);
    this.#bytesOf(text).set(bytes);
    return text;
  }

  giveJson(value: unknown): Text {
    return this.give(JSON.stringify(value) ?? "null");
  }

  take(text: Text): string {
    const value = decoder.decode(this.#bytesOf(text));
    this.exports.text_free(text);
    return value;
  }

  takeJson<Value>(text: Text): Value {
    return JSON.parse(this.take(text));
  }

  /** Every line in the text ends with a newline. */
  takeLines(text: Text): string[] {
    return this.take(text).split("\n").slice(0, -1);
  }

  takeError(text: Text): Error | undefined {
    return text === NO_TEXT ? undefined : new Error(this.take(text));
  }

  // Good only until the next allocation: growing the memory replaces its buffer.
  #bytesOf(text: Text): Uint8Array {
    const { memory, text_data, text_size } = this.exports;
    return new Uint8Array(memory.buffer, text_data(text), text_size(text));
  }
}
