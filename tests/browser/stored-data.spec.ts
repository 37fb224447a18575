// What is stored comes back: after clearing, across tabs, and however many runs there are.
import type { Page } from "@playwright/test";
import { snapshotAfter, storedFiles } from "./database.js";
import { expect, GameOnPage, test } from "./fixtures.js";

const LEVEL = "@.>";

const storedNames = async (page: Page): Promise<string[]> => Object.keys(await storedFiles(page));

function finishRuns(game: GameOnPage, count: number): Promise<void> {
  return game.call(
    (element, [count, level]) => {
      for (let seed = 1; seed <= count; seed++) {
        element.newGame({ seed, level });
        element.act({ do: "quit" });
      }
    },
    [count, LEVEL] as const,
  );
}

async function inNewTab(page: Page, url = ""): Promise<GameOnPage> {
  const game = new GameOnPage(await page.context().newPage());
  await game.open(url);
  return game;
}

const WAYS_TO_CLEAR: Record<string, (page: Page) => Promise<unknown>> = {
  "by the browser": async (page) => {
    const debug = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await debug.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  },
  "with no notice": (page) =>
    page.evaluate(async () => {
      const request = indexedDB.deleteDatabase("rushlight:default");
      await new Promise((resolve) => request.addEventListener("success", resolve));
    }),
};

for (const [how, clear] of Object.entries(WAYS_TO_CLEAR)) {
  test(`an import restores what was cleared ${how} under the open tab`, async ({ game, page }) => {
    await game.open("");
    await finishRuns(game, 2);
    await game.call((element) => {
      element.textScale = 0.7;
      element.newGame({ seed: 42 });
      element.act({ do: "wait" });
      element.act({ do: "wait" });
    });
    await snapshotAfter(page, 2);
    const backup = await game.exportData();

    await clear(page);
    await game.importData(backup);
    await expect.poll(async () => (await inNewTab(page)).exportData()).toBe(backup);
  });

  test(`only the run in play outlives clearing ${how}, and it is whole`, async ({ game, page }) => {
    await game.open("");
    await finishRuns(game, 1);
    await game.call((element, level) => element.newGame({ seed: 9, level }), LEVEL);
    await game.act({ do: "wait" });
    await snapshotAfter(page, 1);
    await clear(page);
    await game.act({ do: "wait" });
    const runs = async (): Promise<unknown> =>
      JSON.parse(await (await inNewTab(page)).exportData()).data.runs;
    await expect.poll(runs).toMatchObject([{ level: LEVEL, save: { run: { commands: 2 } } }]);
  });
}

test("settings follow from tab to tab, and come in with an import", async ({ game, page }) => {
  await game.open("");
  const other = await inNewTab(page);
  const usual = (await game.screen()).length;
  await game.call((element) => {
    element.textScale = 0.7;
  });
  await expect.poll(async () => (await other.screen()).length).toBeGreaterThan(usual);

  await other.embed('<rushlight-game storage="other"></rushlight-game>');
  await other.importData(await game.exportData());
  expect(await other.call((element) => element.textScale)).toBe(0.7);
});

test("the text size that the first release stored is taken over", async ({ game, page }) => {
  await page.addInitScript('localStorage.setItem("rushlight:text-scale", "0.85")');
  await game.open("");
  expect(JSON.parse(await game.exportData()).data.settings).toMatchObject([{ value: "0.85" }]);
});

test("a deleted run stays deleted, whatever a stale tab does", async ({ game, page, context }) => {
  await context.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
  await game.open("?seed=42");
  await game.act({ do: "quit" });
  await game.call((element) => element.newGame({ seed: 42 }));
  await game.act({ do: "wait" });
  await expect.poll(() => storedNames(page)).toHaveLength(2);

  const other = await inNewTab(page);
  await other.chooseFromMore("Every run that has ended");
  await other.press("Enter");
  await other.choose("> Delete");
  await other.says(/Delete this run\?/);
  await other.choose("go for good");
  await other.says(/No run has ended/);
  await expect.poll(() => storedNames(page)).toHaveLength(1);

  await game.act({ do: "wait" });
  await snapshotAfter(page, 2);
  expect((await game.view()).turn).toBe(2);
  expect((await storedNames(page)).join()).not.toContain("result");
  expect(JSON.parse(await game.exportData()).data.runs).toHaveLength(1);
});

test("the game opens before finished runs are read, and is ready after", async ({ game, page }) => {
  await game.open("");
  await finishRuns(game, 210);
  const backup = await game.exportData();
  await expect.poll(() => storedNames(page)).toHaveLength(420);

  await page.addInitScript(() => {
    addEventListener("rushlight-theme", ({ target }) => {
      queueMicrotask(() => {
        try {
          (target as HTMLElementTagNameMap["rushlight-game"]).exportData();
        } catch (error) {
          document.title = String(error);
        }
      });
    });
  });
  await game.open("");
  expect(await page.title()).toContain("still loading");
  expect(await game.exportData()).toBe(backup);
});
