// What frameworks do to an element: set it up early, change it, move it and drop it.
import type { RushlightGame } from "rushlight";
import { expect, holdRequest, test } from "./fixtures.js";

const EMBED = '<rushlight-game mode="descent" seed="42" autofocus></rushlight-game>';
const LONG_CAST = '{"version":2,"width":80,"height":24}\n[0,"o","Begun"]\n[3000,"o","Over"]\n';

function change(element: RushlightGame, properties: Partial<RushlightGame>): Promise<void> {
  return Object.assign(element, properties).ready;
}

test("properties that were set before the script came are honoured", async ({ game }) => {
  await game.embed(`<rushlight-game id="early" daily="false"></rushlight-game>
    <script>Object.assign(early, { mode: "maze", seed: 7 })</script>`);
  expect(await game.view()).toMatchObject({ mode: "maze", seed: "7" });
  await expect(game.element).toHaveAttribute("seed", "7");
});

test("a change opens that game, with the focus kept and the last run saved", async ({ game }) => {
  await game.embed(EMBED);
  await game.press(".");
  await game.element.evaluate(change, { daily: true, seed: null });
  expect((await game.view()).seed).not.toBe("42");

  await game.element.evaluate(change, { mode: "descent", seed: 42, daily: false });
  await game.press(".");
  expect(await game.view()).toMatchObject({ seed: "42", turn: 2 });
  expect(await game.shown()).toContain("@");
});

test("setting the same values again leaves the game alone", async ({ game }) => {
  await game.embed(EMBED.replace("autofocus", 'storage="none"'));
  await game.act({ do: "wait" });
  await game.element.evaluate(change, { mode: "descent", seed: 42, daily: false, levelSrc: null });
  expect((await game.view()).turn).toBe(1);
});

test("the last change wins, over a slow load and over a failure", async ({ game, page }) => {
  await page.route("**/run.cast", (route) => route.fulfill({ body: LONG_CAST }));
  const asked = await holdRequest(page, "**/slow.txt");
  await game.embed(EMBED);
  const overtaken = game.element.evaluate(change, { levelSrc: "slow.txt" });
  const slow = await asked();
  await game.element.evaluate(change, { levelSrc: null, seed: 7 });
  await slow.fulfill({ body: "not a level" });
  await overtaken;
  expect((await game.view()).seed).toBe("7");

  await expect(game.element.evaluate(change, { mode: "chess" })).rejects.toThrow("chess");
  await game.element.evaluate(change, { mode: null, seed: null, replaySrc: "run.cast" });
  await expect(game.element.getByRole("alert")).toHaveCount(0);
  expect(await game.shown()).toContain("Begun");
});

test("it carries on after being hidden, or off the page for a while", async ({ game }) => {
  await game.embed(EMBED);
  await game.element.evaluate(async (element: RushlightGame) => {
    const aFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);
    element.hidden = true;
    element.act({ do: "wait" });
    await aFrame().then(aFrame);
    element.hidden = false;
    await aFrame();
    element.remove();
    await aFrame().then(aFrame);
    document.body.append(element);
  });
  await game.element.click();
  await game.press(".");
  expect((await game.view()).turn).toBe(2);
  expect(await game.shown()).toContain("@");
});

test("it can be moved into another document", async ({ game, page }) => {
  await game.embed(`${EMBED}<iframe width="800" height="500"></iframe>`);
  await game.element.evaluate((element) => frames[0]?.document.body.append(element));
  const moved = page.frameLocator("iframe").locator("rushlight-game");
  await expect(moved.locator(".xterm-rows")).toContainText("@");
  await expect(moved.locator(".frame")).toHaveCSS("height", "480px");
});

test("once dropped, it and its wasm are collected and its lock is free", async ({ game, page }) => {
  await page.route("**/run.cast", (route) => route.fulfill({ body: LONG_CAST }));
  await game.embed('<rushlight-game storage="none"></rushlight-game>');
  const remains = await page.evaluateHandle(async () => {
    const made: WeakRef<object>[] = [];
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
      const instance = await instantiate(module, imports);
      if (instance.exports.memory) made.push(new WeakRef(instance.exports.memory as object));
      return instance;
    }) as typeof instantiate;

    for (const properties of [{ seed: 1 }, { replaySrc: "run.cast" }, { seed: 2, early: true }]) {
      const element = Object.assign(document.createElement("rushlight-game"), properties);
      made.push(new WeakRef(element));
      document.body.prepend(element);
      if (properties.early) element.remove();
      await element.ready;
      element.act({ do: "wait" });
      await new Promise(requestAnimationFrame);
      element.remove();
    }
    return made;
  });
  await expect(async () => {
    await page.requestGC();
    const alive = await remains.evaluate((made) => made.map((each) => Boolean(each.deref())));
    expect(alive).toEqual(Array(6).fill(false));
    expect(await page.evaluate(() => navigator.locks.query())).toEqual({ held: [], pending: [] });
  }).toPass({ timeout: 15_000 });
});
