// The core sends only the cells that have changed, and xterm.js draws them.
import { expect, type GameOnPage, test } from "./fixtures.js";

const STILL_GAME = '<rushlight-game autofocus seed="42" storage="none"></rushlight-game>';

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Every character with its colours. A blank may be in any ink. */
async function cells(game: GameOnPage): Promise<string[][]> {
  await game.shown();
  const [top = ""] = await game.screen();
  const rows = await game.element
    .locator(".xterm-rows > div")
    .evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll("span")].flatMap(({ textContent, style }) =>
          [...textContent].map((it) => style.backgroundColor + (it.trim() && it + style.color)),
        ),
      ),
    );
  return rows.map((row) => row.slice(0, top.length)); // A row that was once wider is only clipped.
}

async function redrawFromNothing(game: GameOnPage): Promise<void> {
  const rows = game.element.locator(".xterm-rows");
  const fontSize = await rows.evaluate((it) => getComputedStyle(it).fontSize);
  await game.element.evaluate((it) => it.style.setProperty("--rushlight-text-scale", "0.7"));
  await expect(rows).not.toHaveCSS("font-size", fontSize);
  await game.element.evaluate((it) => it.style.removeProperty("--rushlight-text-scale"));
  await expect(rows).toHaveCSS("font-size", fontSize);
}

test("the page keeps up with walking, the pack and the help", async ({ game }) => {
  await game.embed(STILL_GAME);
  const seen = new Set([await game.shown()]);
  for (const key of ["l", "j", "h", "k", "i", "Escape", "?", "Escape", "s"]) {
    await game.press(key);
    seen.add(await game.shown());
  }
  expect(seen.size).toBeGreaterThan(5);
});

test("rows that were kept look the same as rows drawn afresh", async ({ game }) => {
  await game.embed(STILL_GAME);
  for (const key of "lljjhk") {
    await game.press(key);
    await game.shown();
  }
  const kept = await cells(game);
  await redrawFromNothing(game);
  await expect.poll(() => cells(game)).toEqual(kept);
});

test("a turn makes anew only the spans that it changes", async ({ game }) => {
  await game.embed(STILL_GAME);
  await game.shown();
  const spans = game.element.locator(".xterm-rows span");
  const before = await spans.filter({ hasText: "@" }).first().elementHandle();
  await game.press(".");
  expect(await game.shown()).toContain("Turn 1");
  expect(await before?.evaluate((hero) => hero.isConnected)).toBe(true);
});

test("dragging highlights text, which stays so as play goes on", async ({ game, page }) => {
  await game.embed(STILL_GAME);
  await game.shown();
  const firstRow = game.element.locator(".xterm-rows > div").first();
  const highlighted = firstRow.locator(".xterm-decoration-top");
  const box = await firstRow.boundingBox();
  if (!box) throw new Error("the terminal is not shown");
  await expect(highlighted).toHaveCount(0);

  await page.mouse.move(box.x + 1, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.up();
  await expect(highlighted.first()).toBeVisible();

  await game.act({ do: "wait" });
  await game.shown();
  await expect(highlighted.first()).toBeVisible();
});

test("an emoji takes the two cells that the core leaves for it", async ({ game }) => {
  await game.embed('<rushlight-game autofocus storage="none"></rushlight-game>');
  await game.chooseFromMore("A friend's game");
  await game.press("Enter");
  await game.page.keyboard.insertText("🔥🔥種x");
  await expect(game.element.locator(".xterm-rows")).toContainText("🔥🔥種x");
});

test("text in any script shows whole, and leaves its row in line", async ({ game }) => {
  await game.embed('<rushlight-game autofocus storage="none"></rushlight-game>');
  await game.chooseFromMore("A friend's game");
  await game.press("Enter");
  const row = game.element.locator(".xterm-rows > div", { hasText: ": =" });
  const endOfRow = async (): Promise<number> =>
    row.evaluate((it) => it.lastElementChild?.getBoundingClientRect().right ?? 0);
  await game.page.keyboard.insertText("=");
  await expect(row).toBeVisible();
  const end = await endOfRow();

  const texts = [
    "“Vie\u0323\u0302t” – \u1112\u1161\u11ab ที่นี่น้ำ",
    "हिन्दी বাংলা தமிழ்",
    "سَلامٌ عليكم, שָׁלוֹם",
    "❤\ufe0f1\ufe0f\u20e3👍🏽👨\u200d👩\u200d👧🇫🇷🫠",
  ];
  for (const text of texts) {
    await game.page.keyboard.insertText(text);
    await expect(row).toContainText(`=${text}`);
    expect(Math.abs((await endOfRow()) - end)).toBeLessThan(2);
    await game.page.keyboard.insertText("\x7f".repeat(28));
    await game.page.keyboard.insertText("=");
  }

  await game.page.keyboard.insertText("שלום עולם");
  await expect(row.getByText("שלום עולם", { exact: true })).toBeVisible();
});
