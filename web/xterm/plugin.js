// Builds xterm.js from its sources, which lets us leave out what the game never uses and make the
// rest obey a strict content policy. The build fails if xterm.js no longer fits these changes.
import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const CHECKED_VERSION = "6.0.0";
const PACKAGE = dirname(fileURLToPath(import.meta.resolve("@xterm/xterm/package.json")));
const SOURCES = join(PACKAGE, "src");
const STAND_INS = fileURLToPath(new URL("stand-ins.js", import.meta.url));

/** Modules that give way to stand-ins.js. */
const REPLACED = [
  "browser/AccessibilityManager",
  "browser/Linkifier",
  "browser/OscLinkProvider",
  "browser/Viewport",
  "browser/decorations/BufferDecorationRenderer",
  "browser/decorations/OverviewRulerRenderer",
  "browser/services/CharacterJoinerService",
  "common/input/Keyboard",
  "common/services/DecorationService",
  "vs/base/browser/dom",
  "vs/base/common/event",
];

/** A strict policy forbids `<style>` elements and `style` attributes, but not the style objects. */
const PATCHES = {
  "browser/renderer/dom/DomRenderer": [
    { from: /^/, to: `import { AdoptedStyle } from ${JSON.stringify(STAND_INS)};` },
    {
      from: /this\._document\.createElement\('style'\);\s+this\._screenElement\.appendChild\(.*\)/g,
      to: "new AdoptedStyle(this._screenElement)",
    },
  ],
  "browser/renderer/dom/DomRendererRowFactory": [
    { from: /element\.setAttribute\('style', .*/, to: "element.style.cssText += style;" },
  ],
};

const COMPILER_OPTIONS = { experimentalDecorators: true, useDefineForClassFields: false };

/**
 * @param {string} name
 * @param {string} source
 */
function patched(name, source) {
  let text = source;
  for (const { from, to } of PATCHES[name] ?? []) {
    if (!text.match(from)) throw new Error(`xterm.js: ${name} no longer has ${from}`);
    text = text.replace(from, to);
  }
  if (/createElement\('style'\)|setAttribute\('style'/.test(text))
    throw new Error(`xterm.js: ${name} sets a style in a way that a content policy can forbid`);
  return text;
}

const { version } = JSON.parse(await readFile(join(PACKAGE, "package.json"), "utf8"));
if (version !== CHECKED_VERSION)
  throw new Error(`web/xterm was written for xterm.js ${CHECKED_VERSION}, not ${version}`);

/** As a comment, to head any script that contains xterm.js. */
export const xtermLicense = `/*! Contains xterm.js:\n${await readFile(join(PACKAGE, "LICENSE"))}*/`;

/** @type {import("esbuild").Plugin} */
export const xtermFromSource = {
  name: "xterm-from-source",
  setup(bundler) {
    const unmet = new Set([...REPLACED, ...Object.keys(PATCHES)]);

    bundler.onResolve({ filter: /^@xterm\/xterm$/ }, () => ({
      path: join(SOURCES, "browser/public/Terminal.ts"),
    }));
    bundler.onResolve({ filter: /^(browser|common|vs)\// }, ({ path }) => ({
      path: join(SOURCES, `${path}.ts`),
      sideEffects: false,
    }));
    bundler.onLoad({ filter: /xterm[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      const name = relative(SOURCES, path).replaceAll(sep, "/").replace(/\.ts$/, "");
      unmet.delete(name);
      if (REPLACED.includes(name))
        return { contents: `export * from ${JSON.stringify(STAND_INS)};` };
      return { contents: patched(name, await readFile(path, "utf8")), loader: "ts" };
    });
    bundler.onEnd(({ errors }) => {
      if (errors.length > 0 || unmet.size === 0) return;
      throw new Error(`xterm.js no longer has ${[...unmet].join(", ")}`);
    });
    bundler.initialOptions.tsconfigRaw = { compilerOptions: COMPILER_OPTIONS };
  },
};
