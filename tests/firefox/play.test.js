// Playwright drives only its own patched Firefox, so the ordinary one is driven with Puppeteer.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { createGame } from "rushlight/engine";
import { startServer } from "../node/support/server.js";
import { snippet } from "../node/support/snippets.js";

const executablePath = process.env.RUSHLIGHT_FIREFOX;
assert.ok(executablePath, "RUSHLIGHT_FIREFOX is not set: run scripts/test firefox");

const MOVES = { ArrowLeft: "w", k: "n", PageDown: "se", 6: "e", b: "sw", Home: "nw" };

async function open(page, address) {
  await page.goto(address);
  const game = await page.$("rushlight-game");
  await game.evaluate((element) => element.ready);
  return game;
}

const viewOf = (game) => game.evaluate((element) => element.view());

/** Runs in the page. */
function isDrawn(game) {
  const tidy = (rows) => rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd()).join("\n");
  const rows = [...game.shadowRoot.querySelectorAll(".xterm-rows > div")];
  const { right, bottom } = game.shadowRoot.querySelector(".xterm-screen").getBoundingClientRect();
  const fits = right <= innerWidth && bottom <= innerHeight;
  return fits && tidy(rows.map((row) => row.textContent)) === tidy(game.screen());
}

/** Runs in the page. */
async function isStored(commands) {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("rushlight:default"));
  const texts = await resultOf(database.transaction("files").objectStore("files").getAll());
  database.close();
  return texts.some((text) => JSON.parse(text).data.run?.commands === commands);
}

const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
after(() => browser.close());

async function newPage() {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, errors };
}

/** Serves the two lines of HTML under the policy, both as docs/embedding.md gives them. */
async function startStrictHost() {
  const [header, policy] = snippet("policy").trim().split(": ");
  const server = createServer(async ({ url }, response) => {
    if (url === "/clear") response.setHeader("Clear-Site-Data", '"storage"');
    const isOurs = url.startsWith("/rushlight.");
    const body = isOurs ? await readFile(`dist${url}`) : `<!doctype html>${snippet("plain")}`;
    const type = isOurs ? "text/javascript" : "text/html; charset=utf-8";
    response.writeHead(200, { "Content-Type": type, [header]: policy }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("Firefox draws in colour under a strict content policy, with no violation", async (t) => {
  const server = await startStrictHost();
  t.after(() => server.close().closeAllConnections());
  const { page, errors } = await newPage();
  // Firefox does not tell a driver's console of them.
  await page.evaluateOnNewDocument(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  const game = await open(page, `http://127.0.0.1:${server.address().port}/`);
  await game.click();
  await page.keyboard.press(".");
  assert.equal((await viewOf(game)).turn, 1);
  await page.waitForFunction(isDrawn, {}, game);

  const hero = await game.evaluate(({ shadowRoot }) => {
    const spans = [...shadowRoot.querySelectorAll(".xterm-rows span")];
    const style = getComputedStyle(spans.find((span) => span.textContent.includes("@")));
    return { weight: style.fontWeight, background: style.backgroundColor };
  });
  assert.equal(hero.weight, "700"); // From the style that xterm.js adds.
  assert.notEqual(hero.background, "rgba(0, 0, 0, 0)");
  assert.deepEqual(await page.evaluate(() => window.violations), []);
  assert.deepEqual(errors, []);
});

test("Firefox restores an export after the site's data is cleared under the open tab", async (t) => {
  const server = await startStrictHost();
  t.after(() => server.close().closeAllConnections());
  const { page } = await newPage();
  const address = `http://127.0.0.1:${server.address().port}/`;
  let game = await open(page, address);
  const backup = await game.evaluate((element) => {
    for (const seed of [1, 2, 3]) {
      element.newGame({ seed });
      for (let turn = 0; turn < seed; turn++) element.act({ do: "wait" });
    }
    element.act({ do: "quit" });
    return element.exportData();
  });
  await page.waitForFunction(isStored, {}, 2);

  await page.evaluate(() => fetch("/clear"));
  await game.evaluate((element, text) => element.importData(text), backup);
  await page.waitForFunction(isStored, {}, 1);
  game = await open(page, address);
  assert.equal(await game.evaluate((element) => element.exportData()), backup);
});

test("Firefox plays a game, draws it, and resumes it with the server gone", async (t) => {
  const server = await startServer("--port", "0");
  t.after(server.stop);
  const { page, errors } = await newPage();

  const address = `${server.address}?mode=descent&seed=42`;
  const engine = await createGame({ mode: "descent", seed: "42" });
  const game = await open(page, address);
  for (const [key, dir] of Object.entries(MOVES)) {
    await page.keyboard.press(key);
    assert.deepEqual(await viewOf(game), engine.act({ do: "move", dir }));
  }
  await page.waitForFunction(isDrawn, {}, game);

  await page.waitForFunction(isStored, {}, Object.keys(MOVES).length);
  await page.waitForFunction(
    async () => (await navigator.serviceWorker.ready).active.state === "activated",
  );
  server.stop();
  const resumed = await open(page, address);
  await page.keyboard.press(".");
  assert.deepEqual(await viewOf(resumed), engine.act({ do: "wait" }));
  assert.deepEqual(errors, []);
});
