// What holds for both of our pages, and the page of embeds.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, GameOnPage, test } from "./fixtures.js";

const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

async function gamesOn(page: Page): Promise<GameOnPage[]> {
  const elements = await page.locator("rushlight-game").all();
  const games = elements.map((_, index) => new GameOnPage(page, index));
  await Promise.all(games.map((game) => game.ready()));
  return games;
}

for (const [address, width, height] of [
  ["index.html", 1280, 720],
  ["index.html?seed=42", 360, 640],
  ["embeds.html", 360, 640],
] as const) {
  test(`axe-core finds no violation on ${address}, ${width} wide`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open(address);
    await gamesOn(page);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found).toEqual([]);
  });
}

test("both pages work under a strict content policy", async ({ game, page, startHost }) => {
  const host = await startHost({ headers: { "Content-Security-Policy": STRICT_POLICY } });
  await game.open(host.url("index.html?seed=42"));
  await page.getByRole("button", { name: "Larger text" }).click();
  expect(await game.shown()).toContain("@");
  await page.getByRole("link", { name: "Embed" }).click();
  await page.waitForURL("**/embeds.html");
  await gamesOn(page);
  expect(await game.shown()).toContain("@");
});

test("each embed plays by itself, and registers no service worker", async ({ game, page }) => {
  await game.open("embeds.html");
  const games = await gamesOn(page);
  const names = await Promise.all(games.map(({ element }) => element.getAttribute("storage")));
  expect(new Set(names).size).toBe(4);
  for (const each of games) {
    expect((await each.view()).turn).toBe(0);
    await each.element.scrollIntoViewIfNeeded();
    await each.element.focus();
    await each.press(".");
    expect((await each.view()).turn).toBe(1);
    expect(await each.shown()).toContain("@");
  }
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("each snippet, copied into an empty page, is the same game", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("embeds.html");
  const examples = [];
  for (const [index, each] of (await gamesOn(page)).entries()) {
    const copy = page.locator(".snippet button").nth(index);
    await copy.click();
    await expect(copy).toHaveText("Copied");
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    examples.push({ snippet, mode: (await each.view()).mode });
  }

  for (const { snippet, mode } of examples) {
    const body = `<!doctype html><link rel="icon" href="data:,">${snippet}`;
    await page.route("**/mine.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await game.open("mine.html");
    expect(await game.view()).toMatchObject({ mode, status: "playing" });
  }
});
