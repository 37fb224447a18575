import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const cwd = mkdtempSync(join(tmpdir(), "rushlight-"));
after(() => rmSync(cwd, { recursive: true }));

const run = (...args) =>
  spawnSync(process.execPath, [resolve("dist/serve.js"), "publish", ...args], {
    cwd,
    encoding: "utf8",
  });

function publish(content, output) {
  writeFileSync(join(cwd, "a cave.txt"), content);
  return run("a cave.txt", "-o", output);
}

const read = (name) => readFileSync(join(cwd, name), "utf8");

test("it makes the same page however the file was saved", () => {
  const text = "title: Café\n#@.>#\n";
  assert.equal(publish(text, "plain.html").status, 0);
  assert.ok(read("plain.html").includes("<title>Café</title>"));
  const windows = text.replaceAll("\n", "\r\n");
  for (const bytes of [
    Buffer.from(windows, "latin1"),
    Buffer.from(`\ufeff${windows}`, "utf16le"),
  ]) {
    assert.equal(publish(bytes, "other.html").status, 0);
    assert.ok(read("other.html") === read("plain.html"));
  }
});

test("a mistake is named, and nothing is written", () => {
  const { status, stderr } = publish("x: hobgobin\n#@x>#", "mistaken.html");
  assert.equal(status, 1);
  assert.match(stderr, /^a cave\.txt:1:4: unknown name "hobgobin"/);
  assert.ok(!existsSync(join(cwd, "mistaken.html")));
});

test("what cannot be reached is only a warning", () => {
  const { status, stderr } = publish("phasing: no\n#@.#>#", "warned.html");
  assert.equal(status, 0);
  assert.match(stderr, /^a cave\.txt:2:/);
});

test("it will not write over the adventure", () => {
  const { status, stderr } = publish("#@>#", "./a cave.txt");
  assert.equal(status, 1);
  assert.match(stderr, /the adventure itself/);
  assert.equal(read("a cave.txt"), "#@>#");
});

test("a missing file or folder exits with 1, and wrong usage with 2", () => {
  for (const [args, status, cause] of [
    [["none.txt", "-o", "x.html"], 1, /none\.txt: .*no such file/],
    [[resolve("examples/the-pit.txt"), "-o", "none/x.html"], 1, /no such file.*none\/x\.html/],
    [[], 2, /needs the FILE/],
    [["none.txt"], 2, /needs -o/],
    [["a", "b", "-o", "c"], 2, /"b" is one too many/],
  ]) {
    const result = run(...args);
    assert.equal(result.status, status);
    assert.match(result.stderr, cause);
  }
});
