// Makes dist/ from the sources here and the wasm file in build/wasm.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build, transform } from "esbuild";
import { buildSite } from "./site.js";
import { writeStandalone } from "./standalone.js";
import { ICON_CREDIT } from "./tiles/credit.js";
import { fontData } from "./tiles/font.js";

const WASM = "build/wasm/web/rushlight.wasm";
const EMPTY_MODULE = "\0asm\x01\0\0\0";
const BUNDLED = ["@xterm/xterm", "idb", "zzfx", "@fontsource/jetbrains-mono"];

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

/**
 * xterm.js takes a `documentOverride`, but in two places reaches for the global all the same.
 * @type {import("esbuild").Plugin}
 */
const strictDocumentForXterm = {
  name: "strict-document-for-xterm",
  setup(bundler) {
    const source = JSON.stringify(resolve("web/src/element/strict-document.ts"));
    bundler.onLoad({ filter: /xterm\.mjs$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), {
        banner: `import { strictDocument } from ${source};`,
        define: { document: "strictDocument", "window.document": "strictDocument" },
      });
      return { contents: code };
    });
  },
};

/** A page may copy rushlight.js without third-party-notices.txt. */
async function licenceComment(/** @type {string} */ name) {
  return `/*! Contains ${name}:\n${await readFile(`node_modules/${name}/LICENSE`)}*/`;
}

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  {
    entryPoints: ["web/src/rushlight.ts", "web/src/editor.ts"],
    minify: true,
    plugins: [stylesheetsAsText, strictDocumentForXterm, fontData],
    legalComments: "none",
    banner: {
      js: [...(await Promise.all(BUNDLED.map(licenceComment))), `/*! ${ICON_CREDIT}*/`].join(""),
    },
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
