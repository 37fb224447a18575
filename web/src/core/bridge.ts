import type { Arguments, Exports, Text } from "./exports.js";

type Value = string | number | bigint | Uint8Array | ArrayBuffer | null | undefined;

/** The other end of web/arguments.hpp. Numbers must be whole, and not negative. */
export type NamedValues = Record<string, Value | boolean>;

const NO_TEXT = 0 as Text;
const NO_ARGUMENTS = 0 as Arguments;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A running copy of the wasm module, and the means to pass values in and out of it. */
export class Bridge {
  readonly exports: Exports;

  constructor(exports: Exports) {
    this.exports = exports;
  }

  give(value: Value): Text {
    if (value === undefined || value === null) return NO_TEXT;
    const bytes = bytesOf(value);
    const text = this.exports.text_new(bytes.length);
    this.#memoryOf(text).set(bytes);
    return text;
  }

  /** What is missing or false is left out. */
  giveArguments(values: NamedValues): Arguments {
    let given = NO_ARGUMENTS;
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined || value === null || value === false) continue;
      const text = this.give(value === true ? "true" : value);
      given = this.exports.with_argument(given, this.give(name), text);
    }
    return given;
  }

  take(text: Text): string {
    const value = decoder.decode(this.#memoryOf(text));
    this.exports.text_free(text);
    return value;
  }

  /** Throws the error of a call that has failed. */
  checked<Pointer extends number>(result: Pointer): Pointer {
    if (result === 0) throw new Error(this.take(this.exports.take_error()));
    return result;
  }

  // Good only until the next allocation: growing the memory replaces its buffer.
  #memoryOf(text: Text): Uint8Array {
    const { memory, text_data, text_size } = this.exports;
    return new Uint8Array(memory.buffer, text_data(text), text_size(text));
  }
}

// Not by `instanceof`, which fails on what was made in a frame or a test runner's sandbox.
function bytesOf(value: Value): Uint8Array {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value).endsWith("ArrayBuffer]");
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : encoder.encode(String(value));
}

/** Even what has no JSON form gets a line, for the core to refuse. */
export function commandLine(command: unknown): string {
  return JSON.stringify(command) ?? "null";
}
