// The scripts of docs/embedding.md, bundled and run.
import { build } from "esbuild";
import type { RushlightGame } from "rushlight";
import { snippet } from "../node/support/snippets.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

const REACT_APP = `
  import { StrictMode } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";

  const root = createRoot(document.querySelector("main"));
  globalThis.endings = [];
  globalThis.render = (seed) => {
    const onEnd = ({ detail }) => endings.push(detail.seed);
    flushSync(() => root.render(<StrictMode><Game seed={seed} onEnd={onEnd} /></StrictMode>));
  };
  render(42);`;

/** The bundle is served beside rushlight.wasm, as the docs ask of those who use esbuild. */
async function run(game: GameOnPage, contents: string): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents, loader: "jsx", resolveDir: "." },
    bundle: true,
    format: "esm",
    jsx: "automatic",
    write: false,
  });
  const page = `<!doctype html><link rel="icon" href="data:,"><main></main>
    <script type="module" src="app.js"></script>`;
  await game.page.route("**/app.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: outputFiles[0]?.text }),
  );
  await game.page.route("**/app.html", (route) =>
    route.fulfill({ contentType: "text/html", body: page }),
  );
  await game.open("app.html");
}

test("the React snippet plays, follows its seed, and hears of the end", async ({ game, page }) => {
  await run(game, snippet("react") + REACT_APP);
  await game.element.click();
  await game.press(".");
  expect(await game.shown()).toContain("@");
  const first = await game.element.evaluateHandle(({ ready }: RushlightGame) => ({ ready }));

  await page.evaluate("render(42)");
  const isSame = (element: RushlightGame, { ready }): boolean => element.ready === ready;
  expect(await game.element.evaluate(isSame, first)).toBe(true);
  expect(await game.view()).toMatchObject({ seed: "42", turn: 1 });

  await page.evaluate("render(7)");
  await game.ready();
  expect(await game.view()).toMatchObject({ seed: "7", turn: 0 });
  await game.act({ do: "quit" });
  expect(await page.evaluate("endings")).toEqual(["7"]);
});

test("the bundler snippet plays, and hears of the end", async ({ game, page }) => {
  await run(game, snippet("bundler"));
  expect(await game.view()).toMatchObject({ mode: "descent", seed: "42" });
  const [message] = await Promise.all([
    page.waitForEvent("console", (said) => said.type() === "log"),
    game.act({ do: "quit" }),
  ]);
  expect(message.text()).toBe((await game.view()).status);
});
