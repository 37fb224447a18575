// Our own pages, and the service workers that keep the game and the workshop for use offline.
import { createHash } from "node:crypto";
import { copyFile, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const COPIED = [
  "web/index.html",
  "web/embeds.html",
  "web/editor.html",
  "web/rushlight.webmanifest",
  "web/icon.svg",
  "web/icons/icon-192.png",
  "web/icons/icon-512.png",
];
const BUNDLED = [
  "web/src/page.ts",
  "web/page.css",
  "web/src/embeds.ts",
  "web/embeds.css",
  "web/editor.css",
];

/** Each worker's page, and all that the page can load. */
const KEPT_OFFLINE = {
  "rushlight-offline.js": [
    "index.html",
    "page.css",
    "page.js",
    "rushlight.js",
    "rushlight.wasm",
    "rushlight.webmanifest",
    "icon.svg",
    "icon-192.png",
  ],
  "editor-offline.js": [
    "editor.html",
    "editor.css",
    "editor.js",
    "rushlight.wasm",
    "standalone.html",
    "icon.svg",
  ],
};

/** @param {string | Buffer} content */
const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * A worker names every file's hash, so a browser sees any change as a new release.
 * @param {string} folder
 */
export async function buildWorkers(folder) {
  for (const [worker, names] of Object.entries(KEPT_OFFLINE)) {
    const hashes = await Promise.all(
      names.map(async (name) => [name, hashOf(await readFile(join(folder, name)))]),
    );
    // Hosts add things to pages, so those are not held to their hashes.
    const files = Object.fromEntries(
      hashes.slice(1).map(([name, hash]) => [name, name.endsWith(".html") ? "" : hash]),
    );
    await build({
      entryPoints: ["web/worker/offline.ts"],
      outfile: join(folder, worker),
      format: "iife",
      target: "es2022",
      define: { RELEASE: JSON.stringify({ version: hashOf(JSON.stringify(hashes)), files }) },
    });
  }
}

/** Call it once the scripts, the wasm file and standalone.html are in dist/. */
export async function buildSite() {
  await Promise.all(COPIED.map((path) => copyFile(path, `dist/${basename(path)}`)));
  await build({
    entryPoints: BUNDLED,
    entryNames: "[name]",
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
  });
  await buildWorkers("dist");
}
