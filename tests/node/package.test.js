// What package managers and bundlers need of us, without their cost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const NPM = "npm/11.19.1 node/v20.20.2 linux x64";
const HERE = ".";

// What each sets for the `prepare` step: its name, its command and its project's folder.
const CALLERS = [
  ["npm install, in a checkout", false, NPM, "install", HERE],
  ["npm ci, in a checkout", false, NPM, "ci", HERE],
  ["npm pack", true, NPM, "pack", HERE],
  ["npm, from git", true, NPM, "install", tmpdir()],
  ["Yarn 1, from git", true, "yarn/1.22.22 npm/? node/v20.20.2 linux x64"],
  ["pnpm 10, from git", true, "pnpm/10.34.9 npm/? node/v20.20.2 linux x64", "install", HERE],
  ["a tool that sets nothing", true],
];

for (const [caller, builds, agent, command, project] of CALLERS) {
  test(`${caller} ${builds ? "builds" : "does not build"} dist/`, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "rushlight-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    mkdirSync(join(cwd, "scripts"));
    writeFileSync(join(cwd, "scripts/build"), "mkdir dist");
    const env = {
      PATH: process.env.PATH,
      npm_config_user_agent: agent,
      npm_command: command,
      npm_config_local_prefix: project,
    };
    execFileSync(process.execPath, [resolve("web/prepare.js")], { cwd, env });
    assert.equal(existsSync(join(cwd, "dist")), builds);
  });
}

test("no import is left that webpack or Vite would warn of", () => {
  for (const file of ["dist/rushlight.js", "dist/engine.js"]) {
    for (const [call] of readFileSync(file, "utf8").matchAll(/\bimport\([^)]*\)/g))
      assert.match(call, /@vite-ignore.*webpackIgnore: true/s, file);
  }
});
