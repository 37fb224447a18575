// What a browser stored with the release opens whole.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { RushlightGame } from "rushlight";
import { jsonLinesOf, RELEASE, releasedPart } from "../node/support/classics.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

const textOf = (path: string): string => readFileSync(`${RELEASE}/${path}`, "utf8");
const EXPORT = textOf("export.json");

/** Lays the data folder out in IndexedDB just as the release did. */
async function storeAsReleased(page: Page): Promise<void> {
  const files = readdirSync(`${RELEASE}/home`).map((name) => [name, textOf(`home/${name}`)]);
  await page.goto("third-party-notices.txt");
  await page.evaluate(async (files) => {
    const request = indexedDB.open("rushlight:default", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("files");
      for (const [name, text] of files) store.put(text, name);
      const stamps = new Map(files.map(([name]) => [name.split(".")[0], "stamp"]));
      request.result.createObjectStore("stamps").put(stamps, "stamps");
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, files);
}

async function expectEveryRunWhole(game: GameOnPage): Promise<void> {
  const released = JSON.parse(EXPORT).data;
  const exported = JSON.parse(await game.exportData()).data;
  expect(releasedPart(exported, released)).toEqual(releasedPart(released, released));

  const expected = jsonLinesOf(`${RELEASE}/runs.jsonl`);
  const saves = released.runs.filter(({ save }) => save && !save.run.wizard);
  expect(saves).toHaveLength(10);
  for (const { save, level } of saves) {
    const { id, mode, seed } = save.run;
    await game.element.evaluate((element: RushlightGame, options) => element.newGame(options), {
      mode,
      seed,
      level: level || undefined,
    });
    const { hash, turn, question } = expected.find((run) => run.id === id);
    const view = await game.view();
    expect([view.turn, view.question?.topic ?? ""], id).toEqual([turn, question]);
    expect(await game.hash(), id).toEqual({ hash });
  }
}

test.beforeEach(({ page }) => page.route("**/favicon.ico", (route) => route.fulfill()));

test("the released IndexedDB opens whole", async ({ game, page }) => {
  await storeAsReleased(page);
  await game.embed("<rushlight-game></rushlight-game>");
  await expectEveryRunWhole(game);
});

test("the released export imports whole", async ({ game }) => {
  await game.embed("<rushlight-game></rushlight-game>");
  await game.importData(EXPORT);
  await expectEveryRunWhole(game);
});

for (const file of readdirSync(`${RELEASE}/recordings`)) {
  test(`the recording ${file} plays to its end`, async ({ game, page }) => {
    const body = textOf(`recordings/${file}`);
    await page.route("**/run.cast", (route) => route.fulfill({ body }));
    await game.embed('<rushlight-game replay-src="run.cast" autofocus></rushlight-game>');
    await game.press("Space");
    const opening = await game.shown();
    await game.press("End");
    await game.says(/The end/i);
    expect(await game.shown()).not.toBe(opening);
  });
}
