import type { RushlightGame } from "rushlight";
import { expect, test } from "./fixtures.js";

const PICTURE = "######\n#@.$>#\n######\n";

test("plays an indented inline level, and plays it again", async ({ game }) => {
  const level = `\ntitle: Inline\n${PICTURE}`.replaceAll("\n", "\n    ");
  await game.embed(
    `<rushlight-game autofocus><script type="text/plain">${level}</script></rushlight-game>`,
  );
  expect(await game.shown()).toContain("Inline");
  await game.press("l", "l", "l");
  expect((await game.view()).status).toBe("won");
  await expect(async () => {
    await game.press("Enter");
    expect((await game.view()).map[1]).toBe("#@.$>#");
  }).toPass();
});

test("waits for an inline level that has not been parsed yet", async ({ game, page }) => {
  await game.embed("<rushlight-game></rushlight-game>");
  await page.evaluate(async (picture: string) => {
    document.open();
    document.write("<rushlight-game>");
    await new Promise((resolve) => setTimeout(resolve)); // The element has now looked for one.
    document.write(`<script type="text/plain">${picture}</script></rushlight-game>`);
    document.close();
  }, PICTURE);
  await game.ready();
  expect((await game.view()).map[1]).toBe("#@.$>#");
});

test("fetches level-src as bytes, and lets the page choose the mode", async ({ game, page }) => {
  const body = Buffer.from(`\uFEFFtitle: Café\r\nmode: hoard\r\n${PICTURE}`, "utf16le");
  await page.route("**/cafe.txt", (route) => route.fulfill({ body }));
  await game.embed('<rushlight-game mode="maze" level-src="cafe.txt"></rushlight-game>');
  expect(await game.shown()).toContain("Café");
  expect((await game.view()).mode).toBe("maze");
});

for (const [status, body, reason] of [
  [404, "", "could not load bad.txt: the server answered 404"],
  [200, "<b>@", 'bad.txt: line 1, column 1: unknown symbol "<"'],
  [200, "#".repeat(3_000_000), "bad.txt: a level may be at most 1 MB"],
] as const) {
  test(`says: ${reason}`, async ({ game, page, consoleErrors }) => {
    await page.route("**/bad.txt", (route) => route.fulfill({ status, body }));
    const opening = game.embed('<rushlight-game level-src="bad.txt"></rushlight-game>');
    await expect(opening).rejects.toThrow(reason);
    await expect(game.element.getByRole("alert")).toContainText(reason);
    if (status === 404) consoleErrors.length = 0;
  });
}

test("newGame takes a level, whose text stays text", async ({ game }) => {
  await game.embed("<rushlight-game></rushlight-game>");
  const start = (level: string): Promise<void> =>
    game.element.evaluate((element: RushlightGame, level) => element.newGame({ level }), level);
  await start(`title: <img src=x>\n@: sign \x1b[2J<i>Hi</i>\n${PICTURE}`);
  await expect(start("#.>")).rejects.toThrow("no @");

  const shown = await game.shown();
  expect(shown).toContain("<img src=x>");
  expect(shown).toContain("[2J<i>Hi</i>");
  await expect(game.element.locator("img, i")).toHaveCount(0);
});
