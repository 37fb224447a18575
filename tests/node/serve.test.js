import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { after, test } from "node:test";
import { startServer } from "./support/server.js";

const server = await startServer("--port", "0");
after(server.stop);

/** Unlike fetch, this sends the path just as it is written. */
async function statusOf(path) {
  const [response] = await once(get(server.address, { path }), "response");
  response.resume();
  return response.statusCode;
}

const runWith = (...args) =>
  spawnSync(process.execPath, ["dist/serve.js", ...args], { encoding: "utf8", timeout: 20_000 });

test("it serves the site on loopback, each file with its type", async () => {
  assert.equal(new URL(server.address).hostname, "127.0.0.1");
  const types = {
    "?seed=a/b.c": /^text\/html/,
    "rushlight.js": /^text\/javascript/,
    "rushlight.wasm": /^application\/wasm$/,
  };
  for (const [path, type] of Object.entries(types)) {
    const response = await fetch(server.address + path);
    assert.match(response.headers.get("content-type"), type);
    assert.ok((await response.arrayBuffer()).byteLength > 0);
  }
});

test("it serves what an author adds, however it is named, unless it is hidden", async (t) => {
  await mkdir("dist/my runs", { recursive: true });
  t.after(() => rm("dist/my runs", { recursive: true }));
  for (const name of ["run.cast", "Zoë v1.2.CAST", "level", ".hidden"]) {
    await writeFile(`dist/my runs/${name}`, name);
    const response = await fetch(`${server.address}my runs/${name}`);
    assert.equal(await response.text(), name === ".hidden" ? "Not found\n" : name);
  }
});

test("it serves nothing else, and carries on", async () => {
  const paths = ["/no.js", "/../web/bundle.js", "/..%2fweb%2fbundle.js", "/%", "//", "/types"];
  for (const path of paths) assert.equal(await statusOf(path), 404, path);
  assert.equal((await fetch(server.address, { method: "POST" })).status, 405);
  assert.equal(await statusOf("/"), 200);
});

test("a second server finds a port of its own", async (t) => {
  const first = await startServer();
  t.after(first.stop);
  const second = await startServer();
  t.after(second.stop);
  assert.notEqual(second.address, first.address);
  assert.equal((await fetch(second.address)).status, 200);
});

test("a port that was asked for and is taken is an error", () => {
  const { status, stderr } = runWith("--port", new URL(server.address).port);
  assert.equal(status, 1);
  assert.match(stderr, /already in use/);
});

test("wrong usage exits with 2 and names the cause", () => {
  for (const args of [["--port", "http"], ["--port", "65536"], ["--port"], ["--fast"], ["now"]]) {
    const { status, stderr } = runWith(...args);
    assert.equal(status, 2);
    assert.ok(stderr.includes(args.at(-1)), stderr);
  }
});
