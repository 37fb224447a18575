import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { snapshotAfter } from "./database.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

const WARDEN = readFileSync("tests/adventures/candle-warden.txt", "utf8");
const PHONE = '<meta name="viewport" content="width=device-width">';

const inline = (level: string, attributes = ""): string =>
  `${PHONE}<rushlight-game autofocus ${attributes}><script type="text/plain">\n${level}</script></rushlight-game>`;

async function serve(page: Page, body: string): Promise<string> {
  await page.route("**/tale.txt", (route) => route.fulfill({ body }));
  return `${PHONE}<rushlight-game autofocus level-src="tale.txt" seed="1"></rushlight-game>`;
}

/** Slowly, so that none is taken for a slip. */
async function repeat(game: GameOnPage, act: () => Promise<void>, until: RegExp): Promise<void> {
  for (let count = 0; count < 30 && !until.test(await game.words()); count++) {
    await game.pause();
    await act();
  }
  expect(await game.words()).toMatch(until);
}

const pressUntil = (game: GameOnPage, key: string, until: RegExp): Promise<void> =>
  repeat(game, () => game.press(key), until);

test("an adventure plays through, with a reload in its second level", async ({ game, page }) => {
  await game.embed(await serve(page, WARDEN));
  expect(await game.shown()).toContain("The lamp at the gate has gone out.");
  await pressUntil(game, "Enter", /The Gate/);
  await pressUntil(game, "l", /The Cellar/);
  await snapshotAfter(page, (await game.view()).turn);
  const left = await game.hash();

  await expect(async () => {
    await page.reload();
    await game.ready();
    expect(await game.hash()).toEqual(left);
  }).toPass();
  expect(await game.shown()).toContain("where you left off");
  await pressUntil(game, "l", /You carry the flame home/);
  expect(await game.view()).toMatchObject({ status: "won", depth: 2, hero: { gold: 10 } });
  await pressUntil(game, "Enter", /The lamp at the gate/);
});

test("an example opens from the title screen, and resumes from there", async ({ game, page }) => {
  const chooseIt = async (): Promise<void> => {
    await game.choose("Stories and puzzles");
    await game.choose("A flood is coming");
  };
  await game.open("/");
  await chooseIt();
  await game.says(/It has rained/);
  await game.act({ do: "wait" });
  await snapshotAfter(page, 1);
  const left = await game.hash();

  await expect(async () => {
    await page.reload();
    await game.ready();
    expect(await game.words()).toContain("Continue High Water");
  }).toPass();
  await chooseIt();
  expect(await game.hash()).toEqual(left);
});

test("a page with its own adventure offers no other", async ({ game }) => {
  await game.embed(inline(WARDEN));
  await game.act({ do: "quit" });
  await pressUntil(game, "Escape", /Play The Candle Warden/);
  expect(await game.words()).not.toContain("Adventures");
});

test("every mistake of an inline level is numbered from its first line", async ({ game }) => {
  const level = "title: a\ntitle: b\nx: on line 9\n#@x@>#\n";
  const refusal = await game.embed(inline(level)).catch((error: Error) => error.message);
  const mistakes = [
    "line 2, column 1: the title is already given, on line 1",
    'line 3, column 4: unknown name "on line 9"',
    "line 4, column 4: a second @: the hero is already on line 4, column 2",
  ];
  for (const mistake of mistakes) expect(refusal).toContain(`the inline level: ${mistake}`);
  await expect(game.element.getByRole("listitem")).toContainText(mistakes);
});

test("a bad mode is blamed on the attribute, whatever the file says", async ({ game }) => {
  for (const level of [WARDEN, "x: trol\n#@@#"]) {
    await expect(game.embed(inline(level, 'mode="chess"'))).rejects.toThrow(/unknown mode "chess"/);
    await expect(game.element.getByRole("alert")).not.toContainText(/level|line/);
  }
});

test("newGame throws every mistake", async ({ game }) => {
  await game.embed("<rushlight-game></rushlight-game>");
  const starting = game.call((element) => element.newGame({ level: "x: trol\n#@x@>#" }));
  await expect(starting).rejects.toThrow(/line 1, column 4: .*\nline 2, column 4: /);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  const tapUntil = (game: GameOnPage, name: string, until: RegExp): Promise<void> =>
    repeat(game, () => game.element.getByRole("button", { name, exact: true }).tap(), until);

  test("an adventure is played by touch alone", async ({ game, page }) => {
    await game.embed(await serve(page, WARDEN));
    await game.says(/The lamp at the gate has gone out/);
    await tapUntil(game, "Go on", /The Gate/);
    await tapUntil(game, "Go east", /You carry the flame home/);
    await tapUntil(game, "Go on", /THE END/);
    await tapUntil(game, "Play again", /The lamp at the gate/);
  });

  test("a long list of mistakes scrolls, from its first to its last", async ({ game, page }) => {
    const legend = [..."abcdefghijkl"].map((symbol) => `${symbol}: trol\n`).join("");
    const opening = game.embed(await serve(page, `${legend}#@>#`));
    await expect(opening).rejects.toThrow("tale.txt: line 12, column 4");
    const mistakes = game.element.getByRole("listitem");
    await expect(mistakes).toHaveCount(12);
    await expect(game.element.getByText("Rushlight cannot be played")).toBeInViewport();
    await expect(mistakes.last()).not.toBeInViewport();
    await game.element.getByRole("alert").press("End");
    await expect(mistakes.last()).toBeInViewport({ ratio: 1 });
  });
});
