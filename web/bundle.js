// Makes dist/ from the sources here and the wasm file in build/wasm.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { buildSite } from "./site.js";
import { writeStandalone } from "./standalone.js";
import { xtermFromSource, xtermLicense } from "./xterm/plugin.js";

const WASM = "build/wasm/web/rushlight.wasm";
const EMPTY_MODULE = "\0asm\x01\0\0\0";

/** @type {import("esbuild").Plugin} */
const stylesheetsAsText = {
  name: "stylesheets-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  {
    entryPoints: ["web/src/rushlight.ts"],
    minify: true,
    plugins: [stylesheetsAsText, xtermFromSource],
    mangleProps: /^_[a-z]/, // The private members of xterm.js.
    reserveProps: /^_initialize$/, // An export of the wasm module.
    legalComments: "none",
    banner: { js: xtermLicense },
  },
  { entryPoints: ["web/src/engine.ts"] },
  { entryPoints: ["web/src/serve.ts"], platform: "node" },
];

if (!existsSync(WASM)) {
  console.error(`${WASM} is missing. Run scripts/build web.`);
  process.exit(1);
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
await Promise.all([
  copyFile(WASM, "dist/rushlight.wasm"),
  // Nothing loads it, but the scripts of those who embed the game may copy it by name.
  writeFile("dist/rushlight-extras.wasm", EMPTY_MODULE),
  ...BUNDLES.map((options) =>
    build({ bundle: true, format: "esm", target: "es2022", outdir: "dist", ...options }),
  ),
]);
await writeStandalone();
await buildSite();
