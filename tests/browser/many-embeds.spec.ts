// A page of twenty games works only for those in sight. The work is counted, not timed.
import type { Page } from "@playwright/test";
import { snapshotAfter } from "./database.js";
import { expect, GameOnPage, SOON, test } from "./fixtures.js";

const GAP = '<div style="height: 300px"></div>';
const column = (attributes: (index: number) => string): string =>
  Array.from(
    { length: 20 },
    (_, index) => `<rushlight-game ${attributes(index)}></rushlight-game>${GAP}`,
  ).join("");
const SEEDED = column((index) => `mode="hoard" seed="${index + 1}"`);

const FRAMES = Array.from({ length: 9000 }, (_, index) => `[${index / 20},"o","\\r${index}"]`);
const CAST = ['{"version":2,"width":40,"height":10}', ...FRAMES].join("\n");

interface Work {
  compilations: number;
  reads: number;
  /** For each game, in the order that they started. */
  calls: number[];
}

/** Runs in the page. A game can do nothing without calling its copy of the module. */
function countWork(): void {
  const work: Work = { compilations: 0, reads: 0, calls: [] };
  Object.assign(window, { work });
  const counted = <Callee extends object>(callee: Callee, count: () => void): Callee =>
    new Proxy(callee, {
      apply(target, self, args) {
        count();
        return Reflect.apply(target as () => unknown, self, args);
      },
    });
  const { compile, compileStreaming, instantiate } = WebAssembly;
  WebAssembly.compile = counted(compile, () => work.compilations++);
  WebAssembly.compileStreaming = counted(compileStreaming, () => work.compilations++);
  IDBObjectStore.prototype.getAll = counted(IDBObjectStore.prototype.getAll, () => work.reads++);
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const { exports } = await instantiate(module, imports);
    const game = work.calls.push(0) - 1;
    const app_call = counted(exports.app_call, () => work.calls[game]++);
    return { exports: { ...exports, app_call } };
  }) as typeof instantiate;
}

const workOn = (page: Page): Promise<Work> => page.evaluate("work");

async function gamesAtWorkDuring(page: Page, spell: () => Promise<unknown>): Promise<number> {
  const { calls } = await workOn(page);
  await spell();
  return (await workOn(page)).calls.filter((count, game) => count > calls[game]).length;
}

async function openAll(game: GameOnPage, body: string): Promise<void> {
  await game.page.addInitScript(countWork);
  await game.embed(body);
  await game.page.evaluate(() =>
    Promise.all(Array.from(document.querySelectorAll("rushlight-game"), ({ ready }) => ready)),
  );
}

async function playsOn(game: GameOnPage): Promise<void> {
  for (let frame = 0; frame < 3; frame++) {
    const before = await game.words();
    await expect.poll(() => game.words(), SOON).not.toBe(before);
  }
}

test("one compilation and one terminal; a move is no work for the others", async ({
  game,
  page,
}) => {
  await openAll(game, SEEDED);
  await game.shown();
  await expect(page.locator(".xterm")).toHaveCount(1);

  await game.element.focus();
  const playing = async (): Promise<void> => {
    await game.press(".", ".", ".");
    await snapshotAfter(page, 3);
  };
  expect(await gamesAtWorkDuring(page, playing)).toBe(1);
  expect((await workOn(page)).compilations).toBe(1);

  const { reads } = await workOn(page);
  await game.act({ do: "wait" });
  await game.shown();
  expect((await workOn(page)).reads).toBe(reads);
});

test("a recording runs only while it is in sight", async ({ game, page }) => {
  await page.route("**/run.cast", (route) => route.fulfill({ body: CAST }));
  await openAll(
    game,
    column(() => 'replay-src="run.cast" storage="none"'),
  );
  await playsOn(game);
  expect(await gamesAtWorkDuring(page, () => playsOn(game))).toBe(1);

  const last = new GameOnPage(page, 19);
  await last.element.scrollIntoViewIfNeeded();
  await playsOn(last);
  expect(await gamesAtWorkDuring(page, () => playsOn(last))).toBe(1);
  await expect(page.locator(".xterm")).toHaveCount(2);

  await game.element.scrollIntoViewIfNeeded();
  await playsOn(game);
});

test("a game never yet seen can be scripted, and then shows the outcome", async ({
  game,
  page,
}) => {
  await openAll(game, SEEDED);
  const last = new GameOnPage(page, 19);
  const turns = await last.call((element) => {
    const heard: number[] = [];
    element.addEventListener("rushlight-turn", ({ detail }) => heard.push(detail.turn));
    element.act({ do: "wait" });
    return heard;
  });
  expect(turns).toEqual([1]);
  await game.act({ do: "wait" });
  expect(JSON.parse(await last.exportData()).data.runs).toHaveLength(2);
  const unseen = await last.screen();
  await expect(last.element.locator(".xterm")).toHaveCount(0);

  await last.element.scrollIntoViewIfNeeded();
  expect(await last.shown()).toContain("@");
  expect(await last.screen()).toEqual(unseen);
});

test("it follows a setting that was changed while it was out of sight", async ({ game, page }) => {
  await openAll(game, SEEDED);
  await game.call((element) => Object.assign(element, { textScale: 0.7 }).textScale);
  const last = new GameOnPage(page, 19);
  await last.element.scrollIntoViewIfNeeded();
  await expect.poll(() => last.call((element) => element.textScale), SOON).toBe(0.7);
});

test("Tab and focus() reach a game that is out of sight", async ({ game, page }) => {
  await openAll(game, SEEDED);
  await game.element.focus();
  await game.press("Tab", ".");
  expect((await new GameOnPage(page, 1).view()).turn).toBe(1);

  const last = new GameOnPage(page, 19);
  await last.call((element) => element.focus({ preventScroll: true }));
  await game.press(".");
  expect((await last.view()).turn).toBe(1);
});
