import { fetchFile, loadModule, shared } from "../core/load.js";

/** Compiled once, however many games a page has. */
export const compiledModule = shared(() => loadModule(fetchFile));
