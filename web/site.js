// Our own pages, and the service worker that keeps index.html for offline play.
import { createHash } from "node:crypto";
import { copyFile, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const COPIED = [
  "web/index.html",
  "web/embeds.html",
  "web/rushlight.webmanifest",
  "web/icon.svg",
  "web/icons/icon-192.png",
  "web/icons/icon-512.png",
];
const BUNDLED = ["web/src/page.ts", "web/page.css", "web/src/embeds.ts", "web/embeds.css"];

/** All that index.html can load. */
const KEPT_OFFLINE = [
  "page.css",
  "page.js",
  "rushlight.js",
  "rushlight.wasm",
  "rushlight.webmanifest",
  "icon.svg",
  "icon-192.png",
];

/** @param {string | Buffer} content */
const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * The worker names every file's hash, so a browser sees any change as a new release.
 * @param {string} folder
 */
export async function buildWorker(folder) {
  /** @type {Record<string, string>} */
  const files = {};
  for (const name of KEPT_OFFLINE) files[name] = hashOf(await readFile(join(folder, name)));
  const version = hashOf(JSON.stringify(files) + (await readFile(join(folder, "index.html"))));
  await build({
    entryPoints: ["web/worker/offline.ts"],
    outfile: join(folder, "rushlight-offline.js"),
    format: "iife",
    target: "es2022",
    define: { RELEASE: JSON.stringify({ version, files }) },
  });
}

/** Call it once rushlight.js and rushlight.wasm are in dist/. */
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
  await buildWorker("dist");
}
