// The element among other people's styles, layouts and forms.
import type { Locator } from "@playwright/test";
import { expect, GameOnPage, test } from "./fixtures.js";

const EMBED = '<rushlight-game seed="42" storage="none"></rushlight-game>';

/** Parent's style, element's style, and the width and height that should come of them. */
const LAYOUTS: [string, string, number, number][] = [
  ["width: 700px", "", 700, 480],
  ["width: 700px", "height: 100%", 700, 480],
  ["width: 700px", "display: block; height: 300px", 700, 300],
  ["width: 600px", "aspect-ratio: 2", 600, 300],
  ["display: flex", "", 800, 480],
  ["display: flex; width: 500px; height: 350px", "", 500, 350],
  ["display: flex; flex-direction: column; width: 900px; height: 600px", "flex: 1", 900, 600],
  ["display: grid; grid-template-columns: 1fr 1fr; width: 800px", "", 400, 480],
  ["display: grid; place-items: center", "", 800, 480],
  ["float: left", "", 800, 480],
  ["width: 1000px; scale: 0.5", "", 500, 240],
  ["width: 600px; zoom: 1.5", "", 900, 720],
];

const HOSTILE = `<style>
  * { all: unset; letter-spacing: 5px !important; line-height: 3 !important; color: red !important;
      font: italic 40px serif !important; text-transform: uppercase !important; direction: rtl;
      word-spacing: 9px; text-indent: 3em; white-space: normal; text-shadow: 2px 2px red; }
  head, style, script { display: none; }
  html, body { display: block; }
  body { width: 800px; height: 480px; text-decoration: underline; }
  div, span, textarea, .xterm, .frame { padding: 9px !important; display: none !important; }
</style>`;

async function expectGridToFill(element: Locator): Promise<void> {
  await expect(async () => {
    const outer = await element.boundingBox();
    const grid = await element.locator(".xterm-screen").boundingBox();
    for (const side of ["width", "height"] as const) {
      const share = (grid?.[side] ?? 0) / (outer?.[side] ?? 0);
      expect(share).toBeGreaterThan(0.9);
      expect(share).toBeLessThanOrEqual(1);
    }
  }).toPass({ timeout: 15_000 });
}

test("it fills its box in any layout, and never collapses", async ({ game }) => {
  await game.embed(`<div>${EMBED}</div>`);
  for (const [parent, own, width, height] of LAYOUTS) {
    await test.step(`{${own}} in {${parent}}`, async () => {
      await game.element.evaluate(
        (element, styles) => {
          element.parentElement?.setAttribute("style", styles.parent);
          element.setAttribute("style", styles.own);
        },
        { parent, own },
      );
      expect(await game.element.boundingBox()).toMatchObject({ width, height });
      await expectGridToFill(game.element);
    });
  }
});

test("it waits in a box of no height until that grows", async ({ game }) => {
  await game.embed(EMBED.replace(">", ' style="height: 0">'));
  await game.element.evaluate((element) => element.removeAttribute("style"));
  await expectGridToFill(game.element);
  expect(await game.shown()).toContain("@");
});

test("the page's styles change not one pixel", async ({ game }) => {
  const picture = async (styles: string): Promise<Buffer> => {
    // Curves are not smoothed in quite the same way each time.
    await game.embed(`${styles}<style>::part(hint) { border-radius: 0 }</style>${EMBED}`);
    await game.shown();
    return game.element.locator(".frame").screenshot();
  };
  const plain = await picture("<style>body { margin: 0; width: 800px }</style>");
  expect((await picture(HOSTILE)).equals(plain)).toBe(true);
});

test("loading takes no focus, no typing and no scroll", async ({ game, page }) => {
  const spacer = '<div style="height: 200vh"></div>';
  await game.embed(`<input>${spacer}${EMBED}`);
  expect(await page.evaluate(() => [scrollY, document.activeElement?.tagName])).toEqual([
    0,
    "BODY",
  ]);

  await page.locator("input").focus();
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    EMBED.replace(">", " autofocus>"),
  );
  await new GameOnPage(page, 1).ready();
  await page.keyboard.type("hjkl.");
  await expect(page.locator("input")).toHaveValue("hjkl.");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect((await game.view()).turn).toBe(0);
});

test("it shows whether it has the keyboard, and Tab goes through", async ({ game, page }) => {
  await game.embed(`<input>${EMBED}<input>`);
  const hint = game.element.getByText("Click to use the keyboard");
  const ring = game.element.locator("[part=ring]");
  await page.locator("input").first().focus();
  await expect(hint).toBeVisible();
  await expect(ring).toHaveCSS("border-top-style", "none");

  await game.press("Tab");
  await expect(hint).toBeHidden();
  await expect(ring).toHaveCSS("border-top-style", "solid");

  await game.press("Tab");
  await expect(page.locator("input").last()).toBeFocused();
  await expect(hint).toBeVisible();
  await game.press("Shift+Tab", "Shift+Tab");
  await expect(page.locator("input").first()).toBeFocused();
});
