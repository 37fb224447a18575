// The second wasm file, which is fetched only for a bot or a recording.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { RushlightGame } from "rushlight";
import { expect, type GameOnPage, test } from "./fixtures.js";

const EXTRAS = "**/rushlight-extras.wasm";

test.use({ serviceWorkers: "block" });

async function finishARun(game: GameOnPage): Promise<void> {
  await game.embed('<rushlight-game seed="42" autofocus></rushlight-game>');
  await game.act({ do: "wait" }, { do: "quit" });
  await game.says(/recording/);
}

async function embedTitle(game: GameOnPage): Promise<void> {
  await game.embed("<rushlight-game autofocus></rushlight-game>");
}

test("every mode is played, saved and exported without it", async ({ game, page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await embedTitle(game);
  for (const mode of ["descent", "hoard", "maze", "arena", "tutorial"] as const) {
    await game.element.evaluate((element: RushlightGame, mode) => element.newGame({ mode }), mode);
    await game.press("h", "l", "i", "Escape", "?", "Escape");
    expect(await game.shown()).toContain("@");
  }
  await game.importData(await game.exportData());
  expect(requests.filter((url) => url.includes("extras"))).toEqual([]);
});

test("a bot plays each mode", async ({ game }) => {
  for (let row = 0; row < 5; row++) {
    await embedTitle(game);
    await game.askForABot(row);
    await game.says(/The bot is playing/);
    const opening = await game.words();
    await expect.poll(() => game.words()).not.toBe(opening);
  }
});

test("standalone.html has it inside", async ({ game }) => {
  await game.open(pathToFileURL("dist/standalone.html").href);
  await game.askForABot();
  await game.says(/The bot is playing/);
});

test("a recording is saved, and watched", async ({ game, page }) => {
  await finishARun(game);
  const download = page.waitForEvent("download");
  await game.press("r", "ArrowDown", "Enter");
  const cast = await readFile(await (await download).path(), "utf8");
  expect(cast).toMatch(/^\{"version":2,/);

  await finishARun(game);
  await game.press("r", "Enter");
  await expect(game.element.getByRole("log")).toContainText("A recording is playing");
  await game.press(" ", "ArrowRight", "?", "?", "q");
  await game.says(/Watch it/);
});

test("a failed download is told, and can be tried again", async ({ game, page, consoleErrors }) => {
  await page.route(EXTRAS, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await finishARun(game);
  const hash = await game.hash();
  await game.press("r", "Enter");
  await game.says(/could not be done.*404/);
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining("404")]);
  expect(await game.hash()).toEqual(hash);

  await game.press("Escape", "Enter");
  await expect(game.element.getByRole("log")).toContainText("A recording is playing");
});

test("a file from another release is refused", async ({ game, page }) => {
  const body = await readFile("dist/rushlight-extras.wasm");
  body.writeUInt8(body.readUInt8(body.length - 1) ^ 1, body.length - 1); // In its mark.
  await page.route(EXTRAS, (route) => route.fulfill({ body }));
  await embedTitle(game);
  await game.askForABot();
  await game.says(/from another release/);
});

test("a slow download does not interrupt a game begun meanwhile", async ({ game, page }) => {
  const asked = new Promise<() => Promise<void>>((resolve) => {
    page.route(EXTRAS, (route) => resolve(() => route.continue()));
  });
  await embedTitle(game);
  await game.askForABot();
  const answer = await asked;
  await game.element.evaluate((element: RushlightGame) => element.newGame({ seed: 42 }));
  await Promise.all([page.waitForEvent("requestfinished"), answer()]);
  await page.waitForTimeout(500); // Nothing tells when it has been compiled.
  await game.press(".");
  expect((await game.view()).turn).toBe(1);
});
