// A save in an earlier format is read from IndexedDB, and play goes on in today's.
import { readFileSync } from "node:fs";
import { RELEASE } from "../node/support/classics.js";
import { snapshotAfter } from "./database.js";
import { expect, test } from "./fixtures.js";

const RUN = "hoard-2-7e26fa67";

test("a run stored in version 1 goes on in version 2", async ({ game, page }) => {
  const old = readFileSync(`${RELEASE}/home/${RUN}.save1.json`, "utf8");
  await page.route("**/favicon.ico", (route) => route.fulfill());
  await page.goto("third-party-notices.txt");
  await page.evaluate(
    async ([run, text]) => {
      const request = indexedDB.open("rushlight:default", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files").put(text, `${run}.save1.json`);
        request.result.createObjectStore("stamps").put(new Map([[run, "old"]]), "stamps");
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    [RUN, old],
  );

  await game.embed('<rushlight-game mode="hoard" seed="2"></rushlight-game>');
  await game.act({ do: "wait" });
  const hash = await game.hash();
  const { version, data } = JSON.parse(old);
  const [, text] = await snapshotAfter(page, data.run.commands + 1);
  expect(version).toBe(1);
  expect(JSON.parse(text)).toMatchObject({
    version: 2,
    data: { run: { id: RUN, ruleset: "hoard" } },
  });
  await page.reload();
  await game.ready();
  expect(await game.hash()).toEqual(hash);
});
