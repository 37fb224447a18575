// Writes the notices of all that is built into dist/, from the copies that the build used.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ICON_CREDIT } from "./tiles/credit.js";

const HEADERS = "build/wasm/libraries";
const RULE = "=".repeat(80);

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/**
 * @param {string} path
 * @param {RegExp} pattern Its first group is what is wanted.
 */
function extract(path, pattern) {
  const found = pattern.exec(read(path))?.[1];
  if (!found) throw new Error(`${path} no longer matches ${pattern}`);
  return found;
}

/** @param {string} header */
const openingComment = (header) =>
  extract(join(HEADERS, header), /^((?:\/\/.*\r?\n)+)/).replace(/^\/+ ?/gm, "");

const MIT_TERMS = extract("LICENSE", /(Permission is hereby.*)/s);

const emscripten = extract(
  "build/wasm/CMakeCache.txt",
  /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules\//m,
);

/** CodeMirror, which only the editor has, and all that it brings with it. */
const EDITOR_PACKAGES = [
  ...["@codemirror", "@lezer", "@marijn"].flatMap((scope) =>
    readdirSync(join("node_modules", scope)).map((name) => `${scope}/${name}`),
  ),
  "crelt",
  "style-mod",
  "w3c-keyname",
];

const NOTICES = {
  "xterm.js": read("node_modules/@xterm/xterm/LICENSE"),
  idb: read("node_modules/idb/LICENSE"),
  ZzFX: read("node_modules/zzfx/LICENSE"),
  ...Object.fromEntries(
    EDITOR_PACKAGES.map((name) => [name, read("node_modules", name, "LICENSE")]),
  ),
  "JetBrains Mono": read("node_modules/@fontsource/jetbrains-mono/LICENSE"),
  "game-icons.net": ICON_CREDIT,
  "{fmt}": extract(`${HEADERS}/fmt/fmt/format.h`, /^\/\*\n(.*?Permission is hereby.*?)\*\//s),
  "tl::expected": openingComment("tl/tl/expected.hpp"),
  // Its headers name the MIT licence, but do not quote it.
  RapidJSON: `${openingComment("rapidjson/rapidjson/rapidjson.h")}\n${MIT_TERMS}`,
  utfcpp: extract(`${HEADERS}/utf8/utf8/unchecked.h`, /^\/\/ (Copyright.*?)\*\//s).replace(
    "/*",
    "",
  ),
  wcwidth: `Copyright (c) 2014 Jeff Quast <contact@jeffquast.com>\n\n${MIT_TERMS}`,
  Emscripten: read(emscripten, "LICENSE"),
  musl: read(emscripten, "system/lib/libc/musl/COPYRIGHT"),
  "libc++": read(emscripten, "system/lib/libcxx/LICENSE.TXT"),
  "libc++abi": read(emscripten, "system/lib/libcxxabi/LICENSE.TXT"),
  "compiler-rt": read(emscripten, "system/lib/compiler-rt/LICENSE.TXT"),
};

const sections = Object.entries(NOTICES).map(
  ([name, notice]) => `${RULE}\n${name}\n${RULE}\n\n${notice.trimEnd()}\n`,
);
const opening = `Rushlight\n\n${read("LICENSE")}\nIts web build includes the following works.\n`;
writeFileSync("dist/third-party-notices.txt", [opening, ...sections].join("\n"));
