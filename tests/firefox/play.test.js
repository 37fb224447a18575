// Playwright drives only its own patched Firefox, so the ordinary one is driven with Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { createGame } from "rushlight/engine";
import { startServer } from "../node/support/server.js";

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

test("Firefox plays a game, draws it, and resumes it with the server gone", async (t) => {
  const server = await startServer("--port", "0");
  t.after(server.stop);
  const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  const address = `${server.address}?mode=descent&seed=42`;
  const engine = await createGame({ mode: "descent", seed: "42" });
  const game = await open(page, address);
  for (const [key, dir] of Object.entries(MOVES)) {
    await page.keyboard.press(key);
    assert.deepEqual(await viewOf(game), engine.act({ do: "move", dir }));
  }
  await page.waitForFunction(isDrawn, {}, game);

  await page.waitForFunction(
    async () => (await navigator.serviceWorker.ready).active.state === "activated",
  );
  server.stop();
  const resumed = await open(page, address);
  await page.keyboard.press(".");
  assert.deepEqual(await viewOf(resumed), engine.act({ do: "wait" }));
  assert.deepEqual(errors, []);
});
