import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { startServer } from "../node/support/server.js";

const executablePath = process.env.RUSHLIGHT_FIREFOX;
assert.ok(executablePath, "RUSHLIGHT_FIREFOX is not set: run scripts/test firefox");

test("Firefox paints and types an adventure, and plays its link", async (t) => {
  const server = await startServer("--port", "0");
  t.after(server.stop);
  const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${server.address}editor.html`);
  await page.waitForSelector("#loading", { hidden: true });

  await page.click('#swatches [value="water"]');
  await page.click("#easel"); // The middle of the room.
  const [, titleLine] = await page.$$("#manuscript >>> .cm-line");
  await titleLine.click();
  await page.keyboard.press("End");
  await page.keyboard.type(" Two");
  await page.click("#share-link");
  await page.waitForSelector("#shared[open]");

  await page.goto(await page.$eval("#shared-text", ({ value }) => value));
  await page.waitForSelector("rushlight-game >>> .xterm-rows");
  const view = await page.$eval("rushlight-game", async (game) => {
    await game.ready;
    return { screen: game.screen().join("\n"), map: game.view().map.join("\n") };
  });
  assert.match(view.screen, /My Adventure Two/);
  assert.match(view.map, /~/);
});
