// Builds xterm.js from its sources, which lets us leave out what the game never uses and make the
// rest obey a strict content policy. The build fails if xterm.js no longer fits these changes.
import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { PATCHES, REPLACED, STAND_INS } from "./cuts.js";
import { withoutUnusedMethods } from "./shake.js";
import { SPEEDUPS } from "./speedups.js";

const CHECKED_VERSION = "6.0.0";
const PACKAGE = dirname(fileURLToPath(import.meta.resolve("@xterm/xterm/package.json")));
const SOURCES = join(PACKAGE, "src");

/** The files that call xterm.js. */
const CALLERS = ["../src/element/display.ts", "../src/element/pointer.ts"];

const COMPILER_OPTIONS = { experimentalDecorators: true, useDefineForClassFields: false };

/**
 * @param {string} name
 * @param {string} source
 */
function patched(name, source) {
  let text = source;
  for (const { from, to, inMethod } of [PATCHES, SPEEDUPS].flatMap((all) => all[name] ?? [])) {
    const scope = inMethod ? `^  (public|private|protected) ${inMethod}\\(.*?^  }` : ".*";
    const before = text;
    text = text.replace(new RegExp(scope, "ms"), (part) => part.replace(from, to));
    if (text === before) throw new Error(`xterm.js: ${name} no longer has ${inMethod ?? from}`);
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
const patchedSources = {
  name: "patched-sources",
  setup(bundler) {
    const unmet = new Set([...REPLACED, ...Object.keys({ ...PATCHES, ...SPEEDUPS })]);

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
  },
};

async function trimmedXterm() {
  const { outputFiles } = await build({
    // The public Terminal only passes calls on to this.
    stdin: {
      contents: 'export { CoreBrowserTerminal as Terminal } from "browser/CoreBrowserTerminal";',
    },
    bundle: true,
    format: "esm",
    target: "es2022",
    minifySyntax: true, // Drops the branches that a patch has closed.
    legalComments: "none",
    write: false,
    plugins: [patchedSources],
    tsconfigRaw: { compilerOptions: COMPILER_OPTIONS },
  });
  const callers = CALLERS.map((path) => readFile(new URL(path, import.meta.url), "utf8"));
  return withoutUnusedMethods(outputFiles[0]?.text ?? "", (await Promise.all(callers)).join());
}

/** @type {import("esbuild").Plugin} */
export const xtermFromSource = {
  name: "xterm-from-source",
  setup(bundler) {
    bundler.onResolve({ filter: /^@xterm\/xterm$/ }, ({ path }) => ({ path, namespace: "xterm" }));
    bundler.onLoad({ filter: /./, namespace: "xterm" }, async () => ({
      contents: await trimmedXterm(),
    }));
  },
};
