// Our page as a web app, on a host that keeps a copy of dist/ beside pages of its own.
import { appendFile, cp, rename, rm, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { buildWorkers } from "../../web/site.js";
import { snapshotAfter } from "./database.js";
import { test as base, expect, SOON } from "./fixtures.js";
import type { Host } from "./host.js";

const test = base.extend<{ host: Host }>({
  host: async ({ startHost }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    await cp("dist", folder, { recursive: true });
    await use(await startHost({ folder }));
  },
});

function writePage(host: Host, name: string, body: string): Promise<void> {
  return writeFile(host.path(name), `<!doctype html><link rel="icon" href="data:,">${body}`);
}

/** Makes a release in which both scripts tell that they are new. */
async function release(host: Host): Promise<void> {
  for (const name of ["page.js", "rushlight.js"]) {
    await appendFile(host.path(name), `\n(globalThis.newScripts ??= []).push("${name}");`);
  }
  await buildWorkers(host.folder);
}

const newScripts = (page: Page): Promise<string[]> => page.evaluate("globalThis.newScripts ?? []");

const workers = (page: Page): Promise<(string | undefined)[]> =>
  page.evaluate(async () => {
    const registrations = await navigator.serviceWorker.getRegistrations();
    return registrations.map(({ active }) =>
      active?.state === "activated" ? active.scriptURL.split("/").at(-1) : undefined,
    );
  });

const stored = (page: Page): Promise<void> =>
  expect.poll(() => workers(page), SOON).toEqual(["rushlight-offline.js"]);

test("it can be installed, and after one visit plays on offline", async ({ game, page, host }) => {
  await game.open(host.url("?seed=42"));
  await game.press(".", ".");
  await snapshotAfter(page, 2);
  await stored(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.reachable = false;
  await game.open(host.url("index.html?seed=42"));
  await game.press(".");
  expect((await game.view()).turn).toBe(3);
  await game.open(host.url());
  expect(await game.shown()).toContain("Classics");
  await game.askForABot();
  await game.says(/The bot is playing/);
});

test("an update leaves the open page alone, and is whole at the next visit", async ({
  game,
  page,
  host,
}) => {
  await game.open(host.url());
  await stored(page);
  await release(host);

  await game.open(host.url("?seed=42"));
  await game.press(".");
  await expect(page.locator("#notice")).toContainText("next visit");
  await game.press(".");
  expect(await newScripts(page)).toEqual([]);
  const lateFetch = await page.evaluate(async () => (await fetch("rushlight.js")).text());
  expect(lateFetch).not.toContain("newScripts");
  await snapshotAfter(page, 2);

  host.reachable = false;
  await game.open(host.url("?seed=42"));
  expect(await newScripts(page)).toEqual(["page.js", "rushlight.js"]);
  expect((await game.view()).turn).toBe(2);
});

test("a release that is only half uploaded is not taken", async ({ game, page, host }) => {
  await game.open(host.url());
  await stored(page);
  await release(host);
  await cp("dist/rushlight.js", host.path("rushlight.js"));

  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    await Promise.all([registration.update(), found]);
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state ?? "redundant";
  });
  expect(outcome).toBe("redundant");
  await game.open(host.url());
  expect(await newScripts(page)).toEqual([]);
});

test("the host's own pages, and their embeds, come from the host", async ({ game, page, host }) => {
  await game.open(host.url());
  await stored(page);
  await release(host);
  const embed = '<script type="module" src="rushlight.js"></script><rushlight-game>';
  await writePage(host, "post.html", embed);
  await game.open(host.url("post.html"));
  expect(await newScripts(page)).toEqual(["rushlight.js"]);

  host.reachable = false;
  await expect(page.goto(host.url("post.html"))).rejects.toThrow("net::");
});

test("under another name, it leaves the host's front page alone", async ({ game, page, host }) => {
  await rename(host.path("index.html"), host.path("play.html"));
  await writePage(host, "index.html", "<h1>My blog</h1>");
  await game.open(host.url("play.html"));
  await stored(page);
  await page.goto(host.url());
  await expect(page.getByRole("heading")).toHaveText("My blog");

  host.reachable = false;
  await game.open(host.url("play.html?seed=42"));
  expect(await game.shown()).toContain("@");
});

for (const name of ["index.html", "play.html"]) {
  test(`as ${name}, the app opens it, and its examples work offline`, async ({
    game,
    page,
    host,
  }) => {
    await rename(host.path("index.html"), host.path(name));
    await game.open(host.url(name));
    await stored(page);
    const devtools = await page.context().newCDPSession(page);
    const { manifest } = await devtools.send("Page.getAppManifest");
    expect(manifest.startUrl).toBe(host.url(name.replace("index.html", "")));
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    host.reachable = false;
    await page.getByRole("link", { name: "Embed" }).click();
    await page.waitForURL(/embeds/);
    expect(await game.ready().then(() => game.shown())).toContain("@");
    await page.getByRole("link", { name: "Back to the game" }).click();
    await page.waitForURL(host.url(name));
    await game.ready();
  });
}

test("it does not displace the host's own service worker", async ({ game, page, host }) => {
  await writeFile(host.path("mine.js"), "");
  await writePage(
    host,
    "post.html",
    '<script>navigator.serviceWorker.register("mine.js")</script>',
  );
  await page.goto(host.url("post.html"));
  await expect.poll(() => workers(page)).toEqual(["mine.js"]);
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {
      console.error("a second worker was registered");
      return navigator.serviceWorker.ready;
    };
  });
  await game.open(host.url());
  await game.shown();
  expect(await workers(page)).toEqual(["mine.js"]);
});

test("once the host takes the game down, the worker goes too", async ({
  game,
  page,
  host,
  consoleErrors,
}) => {
  await game.open(host.url());
  await stored(page);
  await rm(host.path("rushlight-offline.js"));
  await writePage(host, "index.html", "<h1>My blog</h1>");
  await page.reload();
  await expect.poll(() => workers(page)).toEqual([]);
  await page.goto(host.url("?again"));
  await expect(page.getByRole("heading")).toHaveText("My blog");
  expect(consoleErrors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});
