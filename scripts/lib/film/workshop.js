// Takes a picture of the workshop.
/** @import { Browser } from "@playwright/test" */
import { readFile } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";

const EXAMPLE = "examples/adventures/the-locksmiths-will.txt";
const LEVEL = "6. The Garden";

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {string} path
 */
export async function photographWorkshop(browser, site, path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const data = deflateRawSync(await readFile(EXAMPLE)).toString("base64url");
  await page.goto(`${site}editor.html#level=${data}`);
  await page.locator("#level").selectOption({ label: LEVEL });
  await page.locator("#game").evaluate((game) => game.setAttribute("graphics", "tiles"));
  await page.locator("#play-level").click();
  const screen = page.locator(".xterm-rows");
  await screen.getByText("The Garden").first().waitFor();
  // Out of the tall grass, where the light can spread.
  for (const [turn, key] of [..."bb"].entries()) {
    await page.keyboard.press(key);
    await screen.filter({ hasText: `Turn ${turn + 1}` }).waitFor();
  }
  await page.screenshot({ path });
  await page.close();
}
