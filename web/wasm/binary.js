// The little of WebAssembly's binary format that the build reads and writes itself.

const HEADER_SIZE = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/**
 * @param {number} number
 * @returns {number[]}
 */
const leb = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb(number >>> 7)]);

/** @param {Uint8Array | number[]} bytes */
const sized = (bytes) => [...leb(bytes.length), ...bytes];

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.rest.readUInt8();
    this.rest = this.rest.subarray(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  block() {
    const size = this.number();
    const block = this.rest.subarray(0, size);
    this.rest = this.rest.subarray(size);
    return block;
  }
}

/** @param {Buffer} module */
export function functionBodies(module) {
  const sections = new Reader(module.subarray(HEADER_SIZE));
  while (sections.number() !== CODE_SECTION) sections.block();
  const code = new Reader(sections.block());
  return Array.from({ length: code.number() }, () => code.block());
}

/**
 * @param {Buffer} module
 * @param {string} name
 * @param {Uint8Array | number[]} content
 */
export function withCustomSection(module, name, content) {
  const section = [CUSTOM_SECTION, ...sized([...sized(Buffer.from(name)), ...content])];
  return Buffer.concat([module, Buffer.from(section)]);
}

/**
 * @param {Buffer} module One that has no names yet.
 * @param {string[]} names By function index, in which imports come first.
 */
export function withFunctionNames(module, names) {
  const entries = names.flatMap((name, index) => [...leb(index), ...sized(Buffer.from(name))]);
  const table = [FUNCTION_NAMES, ...sized([...leb(names.length), ...entries])];
  return withCustomSection(module, "name", table);
}
