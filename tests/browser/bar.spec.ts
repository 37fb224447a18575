// The buttons of our own page.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, GameOnPage, test } from "./fixtures.js";

const button = (page: Page, name: string): Locator =>
  page.getByRole("banner").getByRole("button", { name });
const notice = (page: Page): Locator => page.locator("#notice");

async function importFile(page: Page, text: string): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

test("every button hands the keyboard back", async ({ game, page }) => {
  await game.open("?seed=42");
  page.on("filechooser", () => {}); // While there is a listener, no dialog opens.
  const buttons = await page.getByRole("banner").getByRole("button").all();
  for (const each of buttons) {
    await each.click();
    await game.press(".");
  }
  expect((await game.view()).turn).toBe(7);
});

test("text size changes, stops at what fits, and is remembered", async ({ game, page }) => {
  const rows = async (): Promise<number> => (await game.screen()).length;
  await game.open("?seed=42");
  const usual = await rows();
  await button(page, "Smaller text").click();
  await expect.poll(rows).toBeGreaterThan(usual);

  await expect(async () => {
    await button(page, "Larger text").click();
    await expect(notice(page)).toContainText("as large as", { timeout: 300 });
  }).toPass({ intervals: [0] });
  const fewest = await rows();
  expect(fewest).toBeLessThan(usual);
  expect(await game.shown()).toContain("@");
  await expect(game.element.locator(".xterm-screen")).toBeInViewport({ ratio: 1 });

  await game.open("?seed=42");
  expect(await rows()).toBe(fewest);
});

test("full screen goes on and off", async ({ game, page }) => {
  await game.open("");
  for (const on of [true, false]) {
    await button(page, "Full screen").click();
    await expect(button(page, "Full screen")).toHaveAttribute("aria-pressed", String(on));
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(on);
  }
});

test("the shared link opens the same dungeon", async ({ game, page, context, site }) => {
  const sharedLink = async (): Promise<string> => {
    await button(page, "Share").click();
    await expect(notice(page)).toContainText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("");
  expect(await sharedLink()).toBe(site);

  await game.open("?mode=maze");
  const { mode, seed, map } = await game.view();
  await game.open(await sharedLink());
  expect(await game.view()).toMatchObject({ mode, seed, map });
});

test("an export carries a run to another browser", async ({ game, page, browser, site }) => {
  await game.open("?seed=42");
  await game.press(".", ".", ".");
  const downloading = page.waitForEvent("download");
  await button(page, "Export").click();
  const exported = await readFile(await (await downloading).path(), "utf8");

  const elsewhere = await browser.newPage();
  await new GameOnPage(elsewhere).open(site);
  await importFile(elsewhere, "a shopping list");
  await expect(notice(elsewhere)).toContainText("could not be done");
  await importFile(elsewhere, exported);
  await expect(notice(elsewhere)).toContainText("1 unfinished run");
  await elsewhere.close();
});

test("Import plays a recording", async ({ game, page }) => {
  await game.open("");
  await importFile(page, '{"version":2,"width":20,"height":2}\n[0,"o","Recorded"]');
  await game.says(/Recorded/);
  await game.press("q");
  await game.says(/Classics/);
});

test("on a phone, either way up, the buttons are large and the game has the rest", async ({
  game,
  page,
}) => {
  await game.open("?seed=42");
  for (const window of [
    { width: 360, height: 640, leastGameHeight: 590 },
    { width: 640, height: 360, leastGameHeight: 360 },
  ]) {
    await page.setViewportSize(window);
    await expect(button(page, "Export")).toBeHidden();
    await button(page, "More").click();
    for (const control of await page.locator("header :is(button, a)").all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
      const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await button(page, "More").click();
    const box = await game.element.boundingBox();
    expect(box?.height).toBeGreaterThanOrEqual(window.leastGameHeight);
  }
});
