// Splits the linker's output into rushlight.wasm and rushlight-extras.wasm, and shrinks both.
// CMake runs it in the build folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withCustomSection } from "./binary.js";
import { extraFunctions } from "./extras.js";
import { namedInOrder } from "./order.js";

const [binaryen = "", nm = "", linked = "", botsLibrary = "", ...otherObjects] =
  process.argv.slice(2);

/** Those that some version of Emscripten uses unasked. */
const FEATURES = [
  "sign-ext",
  "mutable-globals",
  "bulk-memory",
  "nontrapping-float-to-int",
  "multivalue",
  "reference-types",
].map((feature) => `--enable-${feature}`);

const SHRINK = [
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  "--low-memory-unused", // Only a stack about to overflow reaches the first kilobyte.
  "--zero-filled-memory",
  "--skip-pass=merge-similar-functions", // gzip does that better.
  "--reorder-functions",
];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/** @type {(program: string, args: string[]) => string} */
const run = (program, args) =>
  execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 });

/** @type {(tool: string, ...args: string[]) => string} */
const runBinaryen = (tool, ...args) => run(join(binaryen, "bin", tool), [...FEATURES, ...args]);

/** @param {string[]} objects */
const symbolsIn = (objects) => run(nm, ["--defined-only", "-j", ...objects]).split("\n");

function split() {
  // Only names with our namespace in them, as the C++ library may use any other.
  const ofBots = new Set(symbolsIn([botsLibrary]).filter((name) => name.includes("2rl")));
  for (const name of symbolsIn(otherObjects)) ofBots.delete(name);
  const graph = runBinaryen("wasm-opt", linked, "--print-call-graph", "--quiet");
  writeFileSync("extras.txt", extraFunctions(graph, ofBots).join("\n"));
  const outputs = ["-o1", "first.wasm", "-o2", "second.wasm"];
  runBinaryen("wasm-split", linked, "--split-funcs=@extras.txt", ...outputs);
}

/** @param {string} file */
function shrunk(file) {
  runBinaryen("wasm-opt", file, "-o", file, ...SHRINK, ...STRIP);
  writeFileSync(file, namedInOrder(readFileSync(file)));
  runBinaryen("wasm-opt", file, "-o", file, "--reorder-functions-by-name", ...STRIP);
  return readFileSync(file);
}

split();
const first = shrunk("first.wasm");
const second = shrunk("second.wasm");

// The two share addresses, so src/core/extras.ts joins only a pair with the same mark.
const mark = createHash("sha256").update(first).update(second).digest().subarray(0, 8);
writeFileSync("rushlight.wasm", withCustomSection(first, "build", mark));
writeFileSync("rushlight-extras.wasm", withCustomSection(second, "build", mark));
