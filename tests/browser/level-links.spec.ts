// Passing an adventure on: as a link, a snippet and a published page.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { dataOf, Editor, expect, gameOn, test } from "./workshop.js";

const MARKUP = `title: </title><img src=x onerror="window.ran=1"> $& 🕯
== level ==
@: sign </script><script>window.ran=1</script> <!-- &amp;
#@.>#
`;

async function showsMarkupAsText(page: Page): Promise<void> {
  const game = await gameOn(page);
  await game.says(/<\/script><script>window.ran=1<\/script> <!-- &amp;/);
  expect(await page.evaluate("window.ran")).toBeUndefined();
}

test("from a new editor to a link that a second browser plays to its end", async ({
  editor,
  browser,
}) => {
  await editor.open();
  await editor.frame(11, 5);
  await editor.click("Items", "gold");
  await editor.drag([4, 2]);
  await editor.typeAfter("title:", " II");
  const link = await editor.shared("Share link");
  const data = link.replace(/.*\/index\.html#level=/, "");
  expect(inflateRawSync(Buffer.from(data, "base64url")).toString()).toBe(await editor.text());

  const page = await browser.newPage();
  await page.goto(link);
  const game = await gameOn(page);
  await game.says(/The cellar door slams/);
  await expect(async () => {
    await game.pause();
    await game.press((await game.words()).includes("cellar door") ? "Enter" : "ArrowRight");
    expect(await game.view()).toMatchObject({ status: "won", hero: { gold: 10 } });
  }).toPass({ intervals: [0] });

  await page.getByRole("link", { name: "Open in the editor" }).click();
  await new Editor(page).hasText(await editor.text());
  await page.close();
});

test("a link, a snippet and a published page keep an author's markup as text", async ({
  editor,
  page,
}, testInfo) => {
  await editor.open(MARKUP);
  const link = await editor.shared("Share link");
  const snippet = await editor.shared("Embed");
  const published = await editor.download("HTML file");
  await editor.saved();

  const [file, output] = [testInfo.outputPath("a.txt"), testInfo.outputPath("a.html")];
  await writeFile(file, MARKUP.replaceAll("\n", "\r\n"));
  execFileSync(process.execPath, ["dist/serve.js", "publish", file, "-o", output]);
  expect((await readFile(output, "utf8")) === published.text).toBe(true);

  await page.goto(link);
  await showsMarkupAsText(page);
  await page.route("**/blog", (route) =>
    route.fulfill({
      contentType: "text/html; charset=utf-8",
      body: `<link rel="icon" href="data:,">${snippet}`,
    }),
  );
  await page.goto("blog");
  await expect(page.frameLocator("iframe").locator(".xterm-rows")).toContainText("window.ran");
  await expect(page.locator("img")).toHaveCount(0);

  await page.goto(pathToFileURL(output).href);
  await showsMarkupAsText(page);
  await expect(page).toHaveTitle('</title><img src=x onerror="window.ran=1"> $& 🕯');
});

test("a link still plays after a mail has broken it, or a chat has added to it", async ({
  page,
}) => {
  const data = dataOf("title: Posted\n#@..>#");
  for (const mangled of [`${data.slice(0, 9)}%0D%0A${data.slice(9)}`, `${data}).`, `${data}==`]) {
    await page.goto("about:blank");
    await page.goto(`index.html#level=${mangled}`);
    await (await gameOn(page)).says(/Posted/);
  }
});

test("one that is cut short, damaged or too large says so, here and in the editor", async ({
  editor,
  page,
}) => {
  const data = dataOf(await readFile("examples/the-miser.txt"));
  const bomb = dataOf(Buffer.alloc(200_000_000, "#"));
  for (const [bad, says] of [
    [data.slice(0, -20), /cut short or damaged/],
    [dataOf(Buffer.from([0x23, 0xff, 0x40])), /cut short or damaged/],
    ["", /cut short or damaged/],
    [bomb, /at most 1 MB/],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(`index.html#level=${bad}`);
    await expect(page.getByRole("alert")).toContainText(says);
  }
  await editor.open(undefined, `editor.html#level=${data.slice(0, 50)}`);
  await expect(page.locator("#notice")).toContainText("cut short");
});

test("one whose adventure has mistakes lists them, and can be opened in the editor", async ({
  editor,
  page,
}) => {
  await page.goto(`index.html#level=${dataOf("x: hobgobin\n#@x>#")}`);
  await expect(page.getByRole("alert")).toContainText("this link: line 1, column 4");
  await page.getByRole("link", { name: "Open in the editor" }).click();
  await editor.hasText("x: hobgobin\n#@x>#");
});
