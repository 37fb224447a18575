// Folds the script, the wasm file and the icon into one page, which then needs no server.
import { readFile, writeFile } from "node:fs/promises";

/**
 * @param {string} text
 * @param {string} reference
 * @param {string} content
 */
function inline(text, reference, content) {
  const parts = text.split(reference);
  if (parts.length !== 2) throw new Error(`standalone.html: expected ${reference} exactly once`);
  return parts.join(content);
}

/**
 * @param {string} path
 * @param {string} type
 */
async function quotedDataUrl(path, type) {
  return `"data:${type};base64,${await readFile(path, "base64")}"`;
}

/** The rest of dist/ must be there already. */
export async function writeStandalone() {
  const icon = await quotedDataUrl("web/icon.svg", "image/svg+xml");
  const wasm = await quotedDataUrl("dist/rushlight.wasm", "application/wasm");
  const script = inline(await readFile("dist/rushlight.js", "utf8"), '"./rushlight.wasm"', wasm);
  const page = inline(await readFile("web/standalone.html", "utf8"), '"icon.svg"', icon);
  await writeFile("dist/standalone.html", inline(page, ' src="rushlight.js">', `>${script}`));
}
