// Makes the pictures of the docs from dist/. scripts/film runs it.
import { chromium } from "@playwright/test";
import { startHost } from "../../../bench/site.js";
import { filmHeist } from "./heist.js";
import { photographWorkshop } from "./workshop.js";

const { site, close } = await startHost();
const browser = await chromium.launch({
  executablePath: process.env.RUSHLIGHT_CHROMIUM,
  args: ["--disable-gpu", "--disable-lcd-text"],
});
try {
  await filmHeist(browser, site, "docs/images/heist.gif");
  await photographWorkshop(browser, site, "docs/images/workshop.png");
} finally {
  await browser.close();
  close();
}
