// A run survives reloads, crashes, other tabs, a failing store and damage.
import type { Page } from "@playwright/test";
import type { RushlightGame } from "rushlight";
import { snapshotAfter, storedFiles } from "./database.js";
import { expect, GameOnPage, SOON, test } from "./fixtures.js";

const WAIT = { do: "wait" } as const;
const EMBED = '<rushlight-game seed="42" autofocus></rushlight-game>';
const BRAZIER = "#####\n#@0.#\n#..>#\n#####";
const ELSEWHERE = /open in another window/;
const CANNOT_SAVE = /Cannot save/;

async function inNewTab(page: Page, url: string): Promise<GameOnPage> {
  const game = new GameOnPage(await page.context().newPage());
  await game.open(url);
  return game;
}

async function reload(game: GameOnPage): Promise<void> {
  await game.page.reload();
  await game.ready();
}

test.describe("coming back", () => {
  test("each reload resumes the run, and never finds it locked", async ({ game, page }) => {
    await game.open("?seed=42");
    for (let turn = 1; turn <= 3; turn++) {
      await game.press(".");
      const hash = await game.hash();
      await snapshotAfter(page, turn);
      await reload(game);
      expect(await game.hash()).toEqual(hash);
    }
  });

  test("an open question is asked again", async ({ game, page }) => {
    await game.embed(
      `<rushlight-game><script type="text/plain">${BRAZIER}</script></rushlight-game>`,
    );
    await game.act({ do: "move", dir: "e" });
    const { question } = await game.view();
    expect(question).not.toBeNull();
    await snapshotAfter(page, 1);
    await reload(game);
    expect((await game.view()).question).toEqual(question);
  });

  test("a game begun after the one in the address is one key away", async ({ game, page }) => {
    await game.open("?seed=42");
    await game.element.evaluate((element: RushlightGame) => element.newGame({ seed: 7 }));
    await game.press(".");
    await snapshotAfter(page, 1);
    await reload(game);
    await game.press("Enter");
    expect(await game.view()).toMatchObject({ seed: "7", turn: 1 });
  });

  test("a tab that crashes is at most one action behind", async ({ game, page }) => {
    await game.open("?seed=42");
    await game.press(".", ".", ".", ".");
    await snapshotAfter(page, 4);
    await game.press(".");
    const debug = await page.context().newCDPSession(page);
    debug.send("Page.crash").catch(() => {}); // It never answers.
    await page.waitForEvent("crash");

    const next = await inNewTab(page, "?seed=42");
    expect([4, 5]).toContain((await next.view()).turn);
  });

  test("an ending is scored once, and its seed starts afresh", async ({ game, page }) => {
    await game.open("?seed=42");
    await game.act(WAIT, { do: "quit" });
    const names = async (): Promise<string[]> => Object.keys(await storedFiles(page));
    await expect.poll(names).toEqual([expect.stringContaining(".result")]);
    await reload(game);
    expect(await game.view()).toMatchObject({ turn: 0, status: "playing" });
    expect(await names()).toHaveLength(1);
  });

  test('storage="none" leaves nothing behind', async ({ game, page }) => {
    await game.embed(EMBED.replace("autofocus", 'storage="none"'));
    await game.act(WAIT);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    expect(await game.words()).not.toMatch(CANNOT_SAVE);
  });

  test("only our own page asks for lasting storage, and not at once", async ({ game, page }) => {
    await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++asked");
    const playLong = (): Promise<void> =>
      game.element.evaluate((element: RushlightGame) => {
        element.newGame({ level: "####\n#@>#\n####" });
        for (let turn = 0; turn < 110; turn++) element.act({ do: "wait" });
      });
    await game.embed(EMBED);
    await playLong();
    expect(await page.evaluate("asked")).toBe(0);
    await game.open("?seed=42");
    await game.press(".");
    expect(await page.evaluate("asked")).toBe(0);
    await playLong();
    expect(await page.evaluate("asked")).toBe(1);
  });
});

test.describe("one writer", () => {
  test("a second tab is told, and may have the run once the first closes", async ({
    game,
    page,
  }) => {
    await game.open("?seed=42");
    await game.press(".");
    const second = await inNewTab(page, "?seed=42");
    await second.says(ELSEWHERE);
    expect(await second.view()).toHaveProperty("error");

    await game.act(WAIT);
    await snapshotAfter(page, 2);
    await page.close();
    await expect(async () => {
      await second.element.evaluate((element: RushlightGame) => element.newGame({ seed: 42 }));
      expect((await second.view()).turn).toBe(2);
    }).toPass();
  });

  test("so is a second embed, unless it has storage of its own", async ({ game, page }) => {
    await game.embed(EMBED + EMBED + EMBED.replace("autofocus", 'storage="other"'));
    const games = [0, 1, 2].map((index) => new GameOnPage(page, index));
    await Promise.all(games.map((each) => each.ready()));
    const told = await Promise.all(games.map(async (each) => ELSEWHERE.test(await each.words())));
    expect(told[0]).not.toBe(told[1]);
    expect(told[2]).toBe(false);
  });

  test("an element that replaces another takes over its run", async ({ game, page }) => {
    await game.embed(EMBED);
    await game.element.evaluate((element: RushlightGame, html) => {
      element.act({ do: "wait" });
      element.outerHTML = html;
    }, EMBED);
    await game.ready();
    await game.act(WAIT);
    await snapshotAfter(page, 2);
  });

  for (const [lacking, script] of Object.entries({
    locks: "delete Navigator.prototype.locks",
    "locks or news":
      "delete Navigator.prototype.locks; BroadcastChannel.prototype.postMessage = () => {}",
  })) {
    test(`with no ${lacking}, a stale tab overwrites nothing`, async ({ game, page, context }) => {
      await context.addInitScript(script);
      await game.open("?seed=42");
      await game.act(WAIT);
      await snapshotAfter(page, 1);
      const stale = await inNewTab(page, "?seed=42");
      await game.act(WAIT, WAIT);
      await snapshotAfter(page, 3);
      const files = await storedFiles(page);

      if (lacking !== "locks") await stale.act({ do: "search" });
      await stale.says(ELSEWHERE);
      expect(await storedFiles(page)).toEqual(files);
    });
  }
});

test.describe("failing storage", () => {
  for (const [fault, script] of Object.entries({
    throws: 'indexedDB.open = () => { throw new DOMException("no", "SecurityError"); }',
    hangs:
      "indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)",
  })) {
    test(`if it ${fault}, the game plays, warns and exports`, async ({ game, page }) => {
      await page.addInitScript(script);
      await game.open("?seed=42");
      await game.says(CANNOT_SAVE);
      await game.act(WAIT, WAIT);

      const healthy = await inNewTab(page, "");
      await healthy.importData(await game.exportData());
      await snapshotAfter(healthy.page, 2);
    });
  }

  test("a sandboxed frame plays and warns", async ({ page, startHost }) => {
    const host = await startHost({
      page: '<iframe sandbox="allow-scripts" width="900" height="500" src="index.html?seed=7"></iframe>',
      headers: { "Access-Control-Allow-Origin": "*" },
    });
    await page.goto(host.url());
    await expect(page.frameLocator("iframe").locator(".xterm-rows")).toContainText(CANNOT_SAVE);
  });

  test("a full store warns until the writes that it refused are made", async ({
    game,
    page,
    site,
  }) => {
    const debug = await page.context().newCDPSession(page);
    const { origin } = new URL(site);
    await debug.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await game.open("?seed=42");
    await game.act(WAIT);
    await game.says(CANNOT_SAVE);
    await game.act(WAIT);
    expect(await game.words()).toMatch(CANNOT_SAVE);

    await debug.send("Storage.overrideQuotaForOrigin", { origin });
    await expect.poll(() => game.words()).not.toMatch(CANNOT_SAVE);
    await reload(game);
    expect((await game.view()).turn).toBe(2);
  });
});

const DAMAGE: [name: string, spoil: (text: string) => string, reason: RegExp][] = [
  ["truncated", (text) => text.slice(0, text.length / 2), /soon/],
  ["altered", (text) => text.replace('"commands":2', '"commands":3'), /checksum/],
  ["empty", () => "", /empty/],
  ["too new", (text) => text.replace(/"version":\d+/, '"version":999'), /newer/],
  ["too deep", () => "[".repeat(200_000), /deep/],
  ["too dense", () => `[${"[],".repeat(1_000_000)}0]`, /values/],
];

for (const [damage, spoil, reason] of DAMAGE) {
  test(`a snapshot that is ${damage} is explained, passed over and kept`, async ({
    game,
    page,
  }) => {
    await game.open("?seed=42");
    await game.act(WAIT, WAIT);
    const [name, text] = await snapshotAfter(page, 2);
    await storedFiles(page, { [name]: spoil(text) });

    await reload(game);
    await game.says(reason);
    expect((await game.view()).turn).toBe(1);
    await game.act(WAIT, WAIT, WAIT);
    let files: Record<string, string> = {};
    await expect(async () => {
      files = await storedFiles(page);
      expect(Object.keys(files)).toHaveLength(3);
    }).toPass(SOON);
    expect(files[name] === spoil(text)).toBe(true);
  });
}
