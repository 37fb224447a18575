// The snippets of docs/embedding.md, on the kinds of server that people have.
import { copyFile, cp, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { snippet } from "../node/support/snippets.js";
import { snapshotAfter } from "./database.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

/** Returns a new folder that holds these files of dist/ and no others. */
async function copied(...names: string[]): Promise<string> {
  const folder = test.info().outputPath("copied");
  await mkdir(folder);
  for (const name of names) await copyFile(`dist/${name}`, join(folder, name));
  return folder;
}

async function expectToPlay(game: GameOnPage): Promise<void> {
  await game.element.click();
  await game.press(".");
  expect((await game.view()).turn).toBe(1);
  expect(await game.shown()).toContain("@");
}

test("two files and two lines play under a strict content policy", async ({ game, startHost }) => {
  const [header = "", policy = ""] = snippet("policy").trim().split(": ");
  const host = await startHost({
    folder: await copied("rushlight.js", "rushlight.wasm"),
    page: snippet("plain"),
    headers: { [header]: policy },
  });
  await game.open(host.url());
  await expectToPlay(game); // A violation would be on the console, and so fail the test.

  const hero = game.element.locator(".xterm-rows span", { hasText: "@" }).first();
  await expect(hero).toHaveCSS("font-weight", "700"); // From the style that xterm.js adds.
  await expect(hero).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("the fonts load under that policy, once for two games", async ({ game, page, startHost }) => {
  const [header = "", policy = ""] = snippet("policy").trim().split(": ");
  const host = await startHost({ page: snippet("plain"), headers: { [header]: policy } });
  await game.open(host.url());
  const fonts = await page.evaluate(async () => {
    await document.body.appendChild(document.createElement("rushlight-game")).ready;
    return Array.from(document.fonts, ({ status }) => status);
  });
  expect(fonts).toEqual(["loaded", "loaded", "loaded"]);
});

test("a page that copied the three files plays, and shows a bot", async ({ game, startHost }) => {
  const folder = await copied("rushlight.js", "rushlight.wasm", "rushlight-extras.wasm");
  const host = await startHost({ folder, page: snippet("plain") });
  expect(WebAssembly.validate(await readFile(host.path("rushlight-extras.wasm")))).toBe(true);
  await game.open(host.url());
  await expectToPlay(game);
  await game.press("S");
  await game.askForABot();
  await game.says(/The bot is playing/);
  expect(host.asked.filter((path) => path.includes("extras"))).toEqual([]);
});

test("a policy that forbids wasm is named", async ({ game, startHost, consoleErrors }) => {
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  const host = await startHost({ page: snippet("plain"), headers });
  await expect(game.open(host.url())).rejects.toThrow();
  await expect(game.element.getByRole("alert")).toContainText(/content security policy/i);
  consoleErrors.length = 0;
});

test("the page can style it, and give it a level", async ({ game }) => {
  await game.embed(snippet("styled") + snippet("level"));
  expect(await game.shown()).toContain("Not found");
  expect(await game.element.boundingBox()).toMatchObject({ width: 900, height: 600 });
  await expect(game.element.getByText("Click to use")).toBeHidden();
});

test("the wasm is sought beside the script, on another site too", async ({ game, startHost }) => {
  const files = await startHost({ headers: { "Access-Control-Allow-Origin": "*" } });
  const page = snippet("plain").replace("rushlight.js", files.url("rushlight.js"));
  await game.open((await startHost({ page, missing: /rushlight/ })).url());
  await expectToPlay(game);
});

test("a front page sent in place of the wasm is explained", async ({ game, startHost }) => {
  const host = await startHost({ page: snippet("plain"), missing: /\.wasm$/ });
  await expect(game.open(host.url())).rejects.toThrow();
  await expect(game.element.getByRole("alert")).toContainText(/rushlight\.wasm.*a web page/);
});

test("the script may be loaded twice", async ({ game, startHost }) => {
  const again = '<script type="module" src="rushlight.js?again"></script>';
  await game.open((await startHost({ page: again + snippet("plain") })).url());
  await expectToPlay(game);
});

for (const name of ["iframe", "sandbox"]) {
  test(`the ${name} snippet plays, and takes no focus until clicked`, async ({
    page,
    startHost,
  }) => {
    const folder = test.info().outputPath("site");
    await cp("dist", join(folder, "rushlight"), { recursive: true });
    await page.goto((await startHost({ folder, page: snippet(name) })).url());
    const game = page.frameLocator("iframe").locator("rushlight-game");
    await expect(game.locator(".xterm-rows")).toContainText("@");
    await expect(page.locator("iframe")).not.toBeFocused();

    await game.click();
    await page.keyboard.press(".");
    expect(await game.evaluate("document.querySelector('rushlight-game').view().turn")).toBe(1);
  });
}

test("standalone.html plays and saves from disk, all alone", async ({ game, page }, info) => {
  const copy = info.outputPath("a game.html");
  await copyFile("dist/standalone.html", copy);
  await game.open(`${pathToFileURL(copy)}?seed=42`);
  await game.press(".");
  expect(await game.shown()).toContain("@");
  await snapshotAfter(page, 1);
  await page.reload();
  await game.ready();
  expect((await game.view()).turn).toBe(1);
});
