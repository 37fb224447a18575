// The snippets of docs/embedding.md, on the kinds of server that people have.
import { once } from "node:events";
import { copyFile, readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { snippet } from "../node/support/snippets.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

const POST = "/blog/my%20post/";
const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="icon.svg">';
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

interface Host {
  body?: string;
  headers?: Record<string, string>;
  /** Paths that get the page instead, as they do from the host of a single-page app. */
  missing?: RegExp;
}

const servers: Server[] = [];

/** Serves a page, with dist/ in every folder and the wasm mislabelled. Returns the page's address. */
async function host({ body = "", headers, missing }: Host): Promise<string> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = basename(pathname);
    const file = await readFile(`dist/${name}`).catch(() => undefined);
    const found = file && !missing?.test(pathname);
    const type = found ? (TYPES[extname(name)] ?? "text/plain") : "text/html";
    response.writeHead(200, { "Content-Type": type, ...headers }).end(found ? file : HEAD + body);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${POST}`;
}

test.afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

async function expectToPlay(game: GameOnPage): Promise<void> {
  await game.element.click();
  await game.press(".");
  expect((await game.view()).turn).toBe(1);
  expect(await game.shown()).toContain("@");
}

test("two lines of HTML play under a strict content policy", async ({ game }) => {
  const [header = "", policy = ""] = snippet("policy").trim().split(": ");
  await game.open(await host({ body: snippet("plain"), headers: { [header]: policy } }));
  await expectToPlay(game); // A violation would be on the console, and so fail the test.

  const hero = game.element.locator(".xterm-rows span", { hasText: "@" }).first();
  await expect(hero).toHaveCSS("display", "inline-block");
  await expect(hero).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a policy that forbids wasm is named", async ({ game, consoleErrors }) => {
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  await expect(game.open(await host({ body: snippet("plain"), headers }))).rejects.toThrow();
  await expect(game.element.getByRole("alert")).toContainText(/content security policy/i);
  consoleErrors.length = 0;
});

test("the page can style it, and give it a level", async ({ game }) => {
  await game.embed(snippet("styled") + snippet("level"));
  expect(await game.shown()).toContain("Not found");
  expect(await game.element.boundingBox()).toMatchObject({ width: 900, height: 600 });
  await expect(game.element.getByText("Click to use")).toBeHidden();
});

test("the wasm is sought beside the script, on another site too", async ({ game }) => {
  const files = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
  const body = snippet("plain").replace("rushlight.js", `${files}lib/rushlight.js`);
  await game.open(await host({ body, missing: /rushlight/ }));
  await expectToPlay(game);
});

test("a front page sent in place of the wasm is explained", async ({ game }) => {
  const address = await host({ body: snippet("plain"), missing: /\.wasm$/ });
  await expect(game.open(address)).rejects.toThrow();
  await expect(game.element.getByRole("alert")).toContainText(/rushlight\.wasm.*a web page/);
});

test("the script may be loaded twice", async ({ game }) => {
  const again = '<script type="module" src="other/rushlight.js"></script>';
  await game.open(await host({ body: again + snippet("plain") }));
  await expectToPlay(game);
});

for (const name of ["iframe", "sandbox"]) {
  test(`the ${name} snippet plays, and takes no focus until clicked`, async ({ page }) => {
    await page.goto(await host({ body: snippet(name) }));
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
  await page.reload();
  await game.ready();
  expect((await game.view()).turn).toBe(1);
});
