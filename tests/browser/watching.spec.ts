// Bots and recordings.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { RushlightGame } from "rushlight";
import { expect, type GameOnPage, SOON, test } from "./fixtures.js";

async function finishARun(game: GameOnPage): Promise<void> {
  await game.embed('<rushlight-game seed="42" autofocus></rushlight-game>');
  await game.act({ do: "wait" }, { do: "quit" });
  await game.says(/r watch/);
}

async function embedTitle(game: GameOnPage): Promise<void> {
  await game.embed("<rushlight-game autofocus></rushlight-game>");
}

test("every mode is played, saved and exported", async ({ game }) => {
  await embedTitle(game);
  for (const mode of ["descent", "hoard", "maze", "arena", "tutorial", "heist"] as const) {
    await game.element.evaluate((element: RushlightGame, mode) => element.newGame({ mode }), mode);
    if (mode === "heist") await game.press("Enter", "A", "Escape");
    await game.press("h", "l", "i", "Escape", "?", "Escape");
    expect(await game.shown()).toContain("@");
  }
  const exported = await game.exportData();
  await game.importData(exported);
  expect(JSON.parse(await game.exportData()).data.runs).toEqual(JSON.parse(exported).data.runs);
});

test("a bot plays each mode", async ({ game }) => {
  await embedTitle(game);
  for (let row = 0; row < 5; row++) {
    await game.askForABot(row);
    await game.says(/The bot is playing/);
    const opening = await game.words();
    await expect.poll(() => game.words(), SOON).not.toBe(opening);
    await game.press("Escape");
    await game.says(/Play Heist/);
  }
});

test("standalone.html has the bots inside", async ({ game }) => {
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
