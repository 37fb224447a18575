import type { RushlightGame } from "rushlight";
import { expect, type GameOnPage, test } from "./fixtures.js";

const NIGHT = "rgb(9, 10, 15)";

function margin(game: GameOnPage): Promise<string> {
  return game.element.locator(".frame").evaluate((it) => getComputedStyle(it).backgroundColor);
}

function setTheme(game: GameOnPage, theme: string | null): Promise<void> {
  return game.element.evaluate((element: RushlightGame, theme) => {
    element.theme = theme;
  }, theme);
}

test("the theme changes without a new game, and an unknown one is ignored", async ({ game }) => {
  await game.embed('<rushlight-game seed="42" storage="none" theme="light"></rushlight-game>');
  const parchment = await margin(game);
  expect(parchment).toMatch(/^rgb\(2\d\d, 2\d\d, 2\d\d\)$/);
  await game.act({ do: "wait" });

  for (const other of ["sepia", null]) {
    await setTheme(game, other);
    expect(await margin(game)).toBe(NIGHT);
    await setTheme(game, "light");
    expect(await margin(game)).toBe(parchment);
  }
  expect((await game.view()).turn).toBe(1);
});

test("our page follows the theme that the player chooses", async ({ game, page }) => {
  await game.open("?seed=42");
  await game.press("C");
  expect(await margin(game)).not.toBe(NIGHT);
  await expect(page.locator("html")).toHaveCSS("background-color", await margin(game));
});

for (const [reducedMotion, shown] of [
  ["reduce", /Reduced motion On/],
  ["no-preference", /Reduced motion Off/],
] as const) {
  test(`prefers-reduced-motion: ${reducedMotion} is the default`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open("?seed=42");
    await game.press("O");
    await game.says(shown);
  });
}
