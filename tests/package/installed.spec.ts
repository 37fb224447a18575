// The npm package as a user gets it: installed in an empty project outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, preview } from "vite";
import { test as base, expect, type GameOnPage } from "../browser/fixtures.js";
import { addressOf } from "../node/support/server.js";

const FROM_GIT = process.env.RUSHLIGHT_PACKAGE_FROM === "git";
const MINUTE = 60_000;

// `npm run` describes the checkout in these, which would mislead the npm that we start.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|_local_prefix$/.test(name)),
);

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8" }).trim();
}

function packInto(folder: string): string {
  return join(folder, run(".", "npm", "pack", "--silent", "--pack-destination", folder));
}

function gitUrl(): string {
  const repository = resolve(run(".", "git", "rev-parse", "--git-common-dir"));
  return `git+${pathToFileURL(repository)}#${run(".", "git", "rev-parse", "HEAD")}`;
}

const test = base.extend<object, { project: string }>({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const project = await mkdtemp(join(tmpdir(), "rushlight user "));
      await writeFile(join(project, "package.json"), '{"private": true, "type": "module"}');
      const source = FROM_GIT ? gitUrl() : packInto(project);
      run(project, "npm", "install", "--no-audit", "--no-fund", source);
      await use(project);
      await rm(project, { recursive: true });
    },
    { scope: "worker", timeout: (FROM_GIT ? 30 : 2) * MINUTE },
  ],
});

async function expectToPlay(game: GameOnPage, address: string): Promise<void> {
  await game.open(address);
  await game.element.focus();
  await game.press(".", ".");
  expect(await game.view()).toMatchObject({ mode: "descent", seed: "42", turn: 2 });
  expect(await game.shown()).toContain("@");
}

test("it brings no other package, and carries the notices", async ({ project }) => {
  const packages = await readdir(join(project, "node_modules"));
  expect(packages.filter((name) => !name.startsWith("."))).toEqual(["rushlight"]);

  const notices = join(project, "node_modules/rushlight/dist/third-party-notices.txt");
  const text = await readFile(notices, "utf8");
  const libraries = [
    "xterm.js authors",
    "Archibald",
    "JetBrains Mono",
    "game-icons.net",
    "Zverovich",
    "Sy Brand",
    "Milo Yip",
    "Trifunovic",
  ];
  for (const holder of [...libraries, "Emscripten", "LLVM", "Felker"])
    expect(text).toContain(holder);
});

test("npx rushlight serves a playable game", async ({ game, project }) => {
  const npx = spawn("npx", ["--no", "--", "rushlight", "--port", "0"], {
    cwd: project,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    detached: true, // In a group of its own, so that the server under npx can be stopped with it.
  });
  try {
    await expectToPlay(game, `${await addressOf(npx)}?seed=42`);
  } finally {
    process.kill(-Number(npx.pid));
  }
});

test("a Vite production build that imports it plays", async ({ game, project }) => {
  await writeFile(join(project, "main.js"), 'import "rushlight";');
  await writeFile(
    join(project, "index.html"),
    `<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>
     <rushlight-game seed="42"></rushlight-game>`,
  );
  const config = { root: project, base: "/blog/", logLevel: "warn" } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await expectToPlay(game, server.resolvedUrls?.local[0] ?? "");
    await game.press("S");
    await game.askForABot();
    await game.says(/The bot is playing/);
  } finally {
    await server.close();
  }
});

test("a server can import it, and run the engine", ({ project }) => {
  const script = `
    import "rushlight";
    import { createGame } from "rushlight/engine";
    const game = await createGame({ mode: "descent", seed: 42 });
    console.log(JSON.stringify(game.act({ do: "wait" })));`;
  const output = run(project, process.execPath, "--input-type=module", "--eval", script);
  expect(JSON.parse(output)).toMatchObject({ seed: "42", turn: 1 });
});

test("its types hold in a strict project", async ({ project }) => {
  await writeFile(
    join(project, "typed.ts"),
    `import "rushlight";
     import { createGame } from "rushlight/engine";
     const game = await createGame({ seed: 42 });
     const hp: number = game.view().hero.hp;
     document.querySelector("rushlight-game")?.act({ do: "move", dir: "ne" });
     // @ts-expect-error
     game.act({ do: "fly" });`,
  );
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  expect(run(project, resolve("node_modules/.bin/tsc"), ...options, "typed.ts")).toBe("");
});
