// <rushlight-game> on someone else's page.
import type { RushlightGame } from "rushlight";
import { createGame } from "rushlight/engine";
import { expect, test } from "./fixtures.js";

const EMBED = '<rushlight-game mode="descent" seed="42"></rushlight-game>';

const LISTEN = `<script>
  var heard = [];
  for (const name of ["ready", "turn", "message", "end", "error"])
    document.addEventListener("rushlight-" + name, ({ detail }) => heard.push({ name, detail }));
</script>`;

test("a script can play, and the page hears of it", async ({ game, page }) => {
  const engine = await createGame({ seed: 42 });
  await game.embed(LISTEN + EMBED);
  const replies = await game.element.evaluate((element: RushlightGame) => [
    element.act({ do: "wait" }),
    element.act({ do: "descend" }),
    element.act({ do: "hash" }),
    element.act({ do: "quit" }),
  ]);
  const verbs = ["wait", "descend", "hash", "quit"] as const;
  expect(replies).toEqual(verbs.map((verb) => engine.act({ do: verb })));

  const heard = await page.evaluate<{ name: string }[]>("heard");
  expect(heard.filter(({ name }) => name === "ready")).toHaveLength(1);
  expect(heard).toContainEqual({ name: "turn", detail: replies[0] });
  expect(heard).toContainEqual({
    name: "message",
    detail: { text: expect.stringMatching(/stairs/) },
  });
  expect(heard.filter(({ name }) => name === "end")).toEqual([{ name: "end", detail: replies[3] }]);
});

test("a failure is an event too", async ({ game, page }) => {
  await expect(game.embed(LISTEN + EMBED.replace("descent", "chess"))).rejects.toThrow("chess");
  expect(await page.evaluate("heard")).toEqual([
    { name: "error", detail: { message: expect.stringContaining("chess") } },
  ]);
});

test("newGame replaces the game, unless its mode is unknown", async ({ game }) => {
  await game.embed(EMBED);
  await game.element.evaluate((element: RushlightGame) => element.newGame({ seed: 7n }));
  await expect(
    game.element.evaluate((element: RushlightGame) => element.newGame({ mode: "chess" })),
  ).rejects.toThrow("chess");
  expect(await game.view()).toEqual((await createGame({ seed: 7 })).view());
  expect(await game.shown()).toContain("@");
});

test("two games share one download, and take keys only when focused", async ({ game, page }) => {
  let downloads = 0;
  page.on("request", (request) => {
    if (request.url().endsWith(".wasm")) downloads++;
  });
  await game.embed(EMBED + EMBED.replace("42", "43"));
  await game.press(".");
  await page.locator("rushlight-game").last().click();
  await game.press(".");

  const turns = await page
    .locator("rushlight-game")
    .evaluateAll((games: RushlightGame[]) => games.map((each) => each.view()));
  expect(turns).toMatchObject([{ turn: 0 }, { turn: 1 }]);
  expect(downloads).toBe(1);
});

test("it keeps its game through being hidden and moved", async ({ game }) => {
  await game.embed(`<div hidden>${EMBED}</div>`);
  await game.element.evaluate((element: RushlightGame) => {
    element.act({ do: "wait" });
    element.parentElement?.removeAttribute("hidden");
  });
  const before = await game.shown();
  await game.element.evaluate((element) => document.body.append(element));
  expect(await game.shown()).toBe(before);
  expect((await game.view()).turn).toBe(1);
});

test("the wheel scrolls the page, and does not move the hero", async ({ game, page }) => {
  await game.embed(`${EMBED}<div style="height: 300vh"></div>`);
  await game.element.click();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await game.view()).turn).toBe(0);
});

test("the engine runs in a browser", async ({ game, page }) => {
  await game.embed(EMBED);
  const view = await page.evaluate(
    'import("/engine.js").then(({ createGame }) => createGame({ seed: 42 })).then((g) => g.view())',
  );
  expect(view).toEqual(await game.view());
});
