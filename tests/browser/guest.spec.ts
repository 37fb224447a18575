// As a guest on a page, the game stays what its author put there, and gets in nobody's way.
import type { Page } from "@playwright/test";
import { storedFiles } from "./database.js";
import { expect, GameOnPage, SOON, test } from "./fixtures.js";

const WAIT = { do: "wait" } as const;
const UNSEEDED = '<rushlight-game mode="descent"></rushlight-game>';
const inline = (level: string, attributes = ""): string =>
  `<rushlight-game autofocus ${attributes}><script type="text/plain">${level}</script></rushlight-game>`;

/** The seed and turn of every game, in the page's order, frames included. */
async function runsOn(page: Page): Promise<string[]> {
  const inFrames = page.frames().map((frame) =>
    frame.evaluate(async () => {
      const games = [...document.querySelectorAll("rushlight-game")];
      await Promise.all(games.map((game) => game.ready));
      return games.map((game) => game.view()).map((view) => `${view.seed} ${view.turn}`);
    }),
  );
  return (await Promise.all(inFrames)).flat();
}

async function saved(page: Page, runs: number): Promise<void> {
  const ids = async (): Promise<number> =>
    new Set(Object.keys(await storedFiles(page)).map((name) => name.split(".")[0])).size;
  await expect.poll(ids, SOON).toBe(runs);
}

test("a level's own title screen leads back to it, and to no other game", async ({ game }) => {
  await game.embed(inline("title: The Cellar\n@.>"));
  await game.press("l", "l");
  await game.says(/play again/);
  await game.press("Escape");
  await game.says(/Play The Cellar/);
  expect(await game.words()).not.toContain("Classics");
  await game.press("Enter");
  expect(await game.view()).toMatchObject({ turn: 0, map: expect.arrayContaining(["#@.>#"]) });
});

test("a recording, in asciinema's newer format too, stays on show", async ({ game, page }) => {
  const body = '{"version":3,"term":{"cols":40,"rows":10}}\n[0,"o","one "]\n[0.2,"o","two"]';
  await page.route("**/run.cast", (route) => route.fulfill({ body }));
  await game.embed('<rushlight-game replay-src="run.cast" autofocus></rushlight-game>');
  await game.press("q", "Escape", "End");
  await game.says(/one two/);
});

test("games of one mode each keep their own run, played or not", async ({ game, page }) => {
  await game.embed(UNSEEDED + UNSEEDED + UNSEEDED + UNSEEDED.replace(">", ' seed="42">'));
  await runsOn(page);
  for (const index of [1, 2, 3]) {
    await page.clock.setFixedTime(`2030-01-0${index}`);
    await new GameOnPage(page, index).act(WAIT);
  }
  await saved(page, 3);
  const [, ...played] = await runsOn(page);
  await page.reload();
  expect(await runsOn(page)).toEqual([expect.stringMatching(/ 0$/), ...played]);

  const nextDay = await page.context().newPage();
  const body = await page.evaluate(() => document.body.innerHTML);
  await page.close();
  await new GameOnPage(nextDay).embed(body);
  expect((await runsOn(nextDay)).slice(1)).toEqual(played);
});

test("so do games in frames", async ({ page, startHost }) => {
  const frame = '<iframe src="index.html?mode=descent" width="600" height="400"></iframe>';
  await page.goto((await startHost({ page: frame.repeat(3) })).url());
  await runsOn(page);
  for (const each of page.frames().slice(2))
    await each.evaluate(() => document.querySelector("rushlight-game")?.act({ do: "wait" }));
  await saved(page, 2);
  const [, ...played] = await runsOn(page);
  await page.reload();
  expect(await runsOn(page)).toEqual([expect.stringMatching(/ 0$/), ...played]);
});

for (const [outcome, otherLeaves, words] of [
  ["goes on from there", true, /Turn 3/],
  ["is told if that one is still there", false, /open in another window/],
] as const) {
  test(`an element whose run another has played meanwhile ${outcome}`, async ({ game }) => {
    await game.embed('<rushlight-game seed="42"></rushlight-game>');
    await game.call(async (first, otherLeaves) => {
      const second = first.cloneNode() as typeof first;
      first.act({ do: "wait" });
      first.replaceWith(second);
      await second.ready;
      second.act({ do: "wait" });
      second.act({ do: "wait" });
      if (otherLeaves) second.remove();
      document.body.prepend(first);
    }, otherLeaves);
    await game.says(words);
  });
}

test("a mistake is blamed on the line or the attribute that has it", async ({ game }) => {
  await expect(game.embed(inline("\n  @.\n  .@\n"))).rejects.toThrow(
    "the inline level: line 2, column 4: a second @: the hero is already on line 1,",
  );
  await expect(game.embed(inline("@@"))).rejects.toThrow("the inline level: line 1, column 2");
  for (const attributes of ['mode="chess"', 'daily seed="1"']) {
    await expect(game.embed(inline("@.>", attributes))).rejects.toThrow(/chess|daily/);
    await expect(game.element.getByRole("alert")).not.toContainText("level");
  }
});

test("a frame leaves the wheel to the page, even once it is clicked", async ({
  page,
  startHost,
}) => {
  const frame = '<iframe src="index.html?seed=42" width="800" height="480"></iframe>';
  await page.goto((await startHost({ page: `${frame}<div style="height: 300vh"></div>` })).url());
  await runsOn(page);
  await page.frameLocator("iframe").locator("rushlight-game").click();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY), SOON).toBeGreaterThan(0);
});

test("a frame that may not download exports by the clipboard", async ({
  page,
  startHost,
  consoleErrors,
}) => {
  const frame =
    '<iframe sandbox="allow-scripts" src="standalone.html?seed=42" width="800" height="480">';
  await page.goto((await startHost({ page: `<textarea></textarea>${frame}</iframe>` })).url());
  await runsOn(page);
  const game = page.frameLocator("iframe").locator("rushlight-game");
  await game.click();
  await page.keyboard.type(".E");
  await expect(game.getByRole("log")).toContainText(/may forbid downloads.*your\s+clipboard/);
  await page.locator("textarea").press("ControlOrMeta+v");
  expect(JSON.parse(await page.locator("textarea").inputValue()).data.runs).toHaveLength(1);
  expect(consoleErrors.splice(0).filter((error) => !/download|clipboard/i.test(error))).toEqual([]);
});
