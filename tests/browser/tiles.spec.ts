import type { RushlightGame } from "rushlight";
import { storedFiles } from "./database.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

const TILE = /[\u{100000}-\u{10ffff}]/u;

const rowsOf = (game: GameOnPage) => game.element.locator(".xterm-rows");

test("Heist is drawn in tiles, and screen() keeps its letters", async ({ game }) => {
  await game.openHeist();
  await expect(rowsOf(game)).toHaveText(TILE);
  const screen = (await game.screen()).join("\n");
  expect(screen).toContain("@");
  expect(screen).not.toMatch(TILE);
});

test("tiles are square, and keep their row in step", async ({ game }) => {
  await game.openHeist();
  await expect(rowsOf(game)).toHaveText(TILE);
  const columns = (await game.screen())[0]?.length ?? 0;
  const { column, height, ends } = await rowsOf(game).evaluate((rows, columns) => {
    const { width, height } = (rows.firstElementChild as Element).getBoundingClientRect();
    const ends = Array.from(rows.children, (row) => row.lastElementChild?.getBoundingClientRect());
    return { column: width / columns, height, ends: ends.map((end) => end?.right ?? 0) };
  }, columns);
  expect(Math.abs(2 * column - height)).toBeLessThan(1);
  // The first and last rows are plain text, so a row of tiles that drifted would end elsewhere.
  expect(Math.max(...ends) - Math.min(...ends)).toBeLessThan(column / 2);
});

test("one key switches a classic to tiles, and that is remembered", async ({ game }) => {
  await game.open("?mode=hoard&seed=3");
  await expect(rowsOf(game)).toHaveText(/@/);
  await game.press("G");
  await expect(rowsOf(game)).toHaveText(TILE);
  // Leaving the page would cut short a write that is still on its way.
  const stored = async () => Object.values(await storedFiles(game.page)).join();
  await expect.poll(stored).toContain("graphics-hoard");
  await game.open("?mode=hoard&seed=4");
  await expect(rowsOf(game)).toHaveText(TILE);
});

test("a page chooses with `graphics`, and a change keeps the game", async ({ game }) => {
  await game.embed(
    '<rushlight-game mode="heist" storage="none" graphics="letters"></rushlight-game>',
  );
  await game.act({ do: "answer", yes: false });
  await game.act({ do: "wait" });
  await expect(rowsOf(game)).toHaveText(/@/);
  await expect(rowsOf(game)).not.toHaveText(TILE);
  await game.element.evaluate((element: RushlightGame) => {
    element.graphics = "tiles";
  });
  await expect(rowsOf(game)).toHaveText(TILE);
  expect((await game.view()).turn).toBe(1);
});
