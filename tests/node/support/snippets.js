import { readFileSync } from "node:fs";

/**
 * The code block that follows `<!-- snippet: NAME -->` in docs/embedding.md.
 * @param {string} name
 * @returns {string}
 */
export function snippet(name) {
  const doc = readFileSync("docs/embedding.md", "utf8");
  const code = new RegExp(`<!-- snippet: ${name} -->\\s+\`{3}\\w*\\s+([^]*?)\`{3}`).exec(doc)?.[1];
  if (!code) throw new Error(`docs/embedding.md has no snippet named ${name}`);
  return code;
}
