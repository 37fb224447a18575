// The other end of web/page_storage.cpp.

import type { Bridge } from "./bridge.js";
import type { Text } from "./exports.js";

/** The Storage of core/protocol/storage.hpp. Failures are told to the App later. */
export interface Folder {
  list(): string[];
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  remove(name: string): void;
  claim(name: string): boolean;
  release(name: string): void;
}

export function storageImports(folder: Folder, wasm: () => Bridge): WebAssembly.ModuleImports {
  const take = (text: Text): string => wasm().take(text);
  return {
    storage_list: (): Text => wasm().give(folder.list().join("\n")),
    storage_read: (name: Text, most: number): Text =>
      wasm().give(folder.read(take(name))?.slice(0, most)),
    storage_write: (name: Text, text: Text): void => folder.write(take(name), take(text)),
    storage_remove: (name: Text): void => folder.remove(take(name)),
    storage_claim: (name: Text): boolean => folder.claim(take(name)),
    storage_release: (name: Text): void => folder.release(take(name)),
  };
}
