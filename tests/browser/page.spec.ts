// Our own page, as it is built.
import { createGame, type View } from "rushlight/engine";
import { snapshotAfter } from "./database.js";
import { expect, holdRequest, SOON, test } from "./fixtures.js";

test("the title screen leads to a game, with no click first", async ({ game }) => {
  await game.open("");
  expect(await game.shown()).toContain("Classics");
  expect(await game.view()).toHaveProperty("error");

  await game.press("Enter");
  expect(await game.shown()).toContain("CHOOSE YOUR CALLING");
  await game.press("ArrowRight", "Enter", "A", "Escape");
  expect(await game.shown()).toContain("@");
  await game.press(".", ".");
  const hero = { calling: "lamplighter" };
  expect(await game.view()).toMatchObject({ mode: "heist", turn: 2, hero });
});

test("keys play the game that the address names, and it is drawn", async ({ game }) => {
  const engine = await createGame({ mode: "descent", seed: "two words" });
  await game.open("?mode=descent&seed=two+words");
  const before = await game.shown();

  const moves = { ArrowLeft: "w", k: "n", PageDown: "se", 6: "e", b: "sw", Home: "nw" } as const;
  for (const [key, dir] of Object.entries(moves)) {
    await game.press(key);
    expect(await game.view()).toEqual(engine.act({ do: "move", dir }) as View);
  }
  expect(await game.shown()).not.toBe(before);
});

test("help opens, and one Escape closes it", async ({ game }) => {
  await game.open("?seed=42");
  const map = await game.shown();
  await game.press("F1");
  expect(await game.shown()).not.toBe(map);
  await game.press("Escape");
  await expect.poll(() => game.shown()).toBe(map);
});

test("a click anywhere gives the keyboard back", async ({ game, page }) => {
  await game.open("?seed=42");
  for (const corner of [1, 300]) {
    await game.element.blur();
    await page.mouse.click(corner, corner);
    await game.press(".");
  }
  expect((await game.view()).turn).toBe(2);
});

test("the grid follows the window, and never overflows it", async ({ game, page }) => {
  const windows = [
    { width: 1920, height: 1080, columns: 106, rows: 30 },
    { width: 360, height: 640, columns: 36, rows: 24 },
    { width: 800, height: 600, columns: 80, rows: 24 },
    { width: 640, height: 320, columns: 36, rows: 18 },
    { width: 1366, height: 650, columns: 106, rows: 30 },
  ];
  await game.open("?seed=42");
  for (const { width, height, columns, rows } of windows) {
    const before = await game.screen();
    await page.setViewportSize({ width, height });
    await expect.poll(() => game.screen()).not.toEqual(before);

    expect(await game.shown()).toContain("@");
    const screen = await game.screen();
    expect(screen.length).toBeGreaterThanOrEqual(rows);
    expect(Math.max(...screen.map((row) => row.length))).toBeGreaterThanOrEqual(columns);
    await expect(game.element.locator(".xterm-screen")).toBeInViewport({ ratio: 1 });
  }
});

test("the margin is the colour of the game's own background", async ({ game }) => {
  await game.open("");
  await game.shown();
  const margin = await game.element.evaluate((host) => getComputedStyle(host).backgroundColor);
  const corner = game.element.locator(".xterm-rows span").first();
  await expect(corner).toHaveCSS("background-color", margin);
});

/** Runs in the page, before its scripts. Keeps in `pending` each timer that has yet to fire. */
function trackTimers(): void {
  const pending = new Set<string>();
  const kinds = [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ] as const;
  for (const [set, clear] of kinds) {
    const realSet = window[set] as (callback: (time: number) => void, delay?: number) => number;
    const realClear = window[clear];
    const spies = {
      [set](callback: (time: number) => void, delay?: number): number {
        const id = realSet((time) => {
          if (set !== "setInterval") pending.delete(`${set} ${id}`);
          callback(time);
        }, delay);
        pending.add(`${set} ${id}`);
        return id;
      },
      [clear](id: number): void {
        pending.delete(`${set} ${id}`);
        realClear(id);
      },
    };
    Object.assign(window, spies, { pending });
  }
}

test("an idle game sets no timer and changes nothing", async ({ game, page }) => {
  await page.addInitScript(trackTimers);
  await game.open("?seed=42");
  await game.press(".");
  await game.shown();
  await snapshotAfter(page, 1);
  await expect.poll(() => page.evaluate("[...pending]"), SOON).toEqual([]);

  const activity = await game.call(async (element) => {
    const root = element.shadowRoot as ShadowRoot;
    const seen = root.getAnimations().map(() => "animation");
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => seen.push("mutation")).observe(root, everything);
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return seen;
  });
  expect(activity).toEqual([]);
  expect(await page.evaluate("[...pending]")).toEqual([]);
});

test("it works from a sub-path, on a host that knows no wasm type", async ({
  game,
  context,
  startHost,
}) => {
  const host = await startHost();
  const asked: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  await game.open(host.url("index.html?seed=42"));
  expect(await game.shown()).toContain("@");
  await game.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  expect(asked).toContain(host.url("rushlight.wasm"));
  expect(asked.filter((url) => !url.startsWith(host.url()))).toEqual([]);
});

test("an unknown mode is explained, with a way on", async ({ game, page }) => {
  await expect(game.open("?mode=<b>chess")).rejects.toThrow("chess");
  await expect(page.getByRole("alert")).toContainText(/<b>chess.*descent/);

  await page.getByRole("link", { name: "Try again" }).click();
  await page.waitForURL((url) => url.search === "");
  await game.ready();
  expect(await game.shown()).toContain("Classics");
});

test("it says that it is loading, and then why it could not", async ({
  game,
  page,
  consoleErrors,
}) => {
  const asked = await holdRequest(page, "**/*.wasm");
  await page.goto("");
  await expect(page.getByRole("status")).toContainText("Lighting");
  await (await asked()).fulfill({ status: 404 });
  await expect(game.ready()).rejects.toThrow("404");
  await expect(page.getByRole("alert")).toContainText(/rushlight\.wasm.*404/);
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a page served in place of the wasm file is a readable failure", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "<!doctype html>" }));
  await expect(game.open("")).rejects.toThrow("could not load");
  await expect(page.getByRole("alert")).toContainText("rushlight.wasm");
});

test("a Heist has squares as large as its whole map and sidebar allow", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await game.openHeist();
  const screen = game.element.locator(".xterm-screen");
  await expect
    .poll(async () => ((await screen.boundingBox())?.width ?? 0) / 104)
    .toBeCloseTo(13, 1);
  await expect(game.element.locator(".xterm-rows > div").first()).toHaveCSS("height", "26px");
});
