// Exports, the daily game, links and recordings.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import type { RushlightGame } from "rushlight";
import { createGame } from "rushlight/engine";
import { expect, type GameOnPage, test } from "./fixtures.js";

const WAIT = { do: "wait" } as const;
const PROGRAM = process.env.RUSHLIGHT_BIN ?? "build/native/rushlight";

/** Plays seed 42 in the terminal game, on a pty that `script` provides, then saves and leaves. */
async function playNatively(env: NodeJS.ProcessEnv, keys: string): Promise<void> {
  const command = 'stty cols 80 rows 24; exec "$PROGRAM" --seed 42';
  const args =
    process.platform === "linux"
      ? ["-qec", command, "/dev/null"]
      : ["-q", "/dev/null", "sh", "-c", command];
  const terminal = spawn("script", args, { env: { ...env, PROGRAM, TERM: "xterm-256color" } });
  let drawn = "";
  terminal.stdout.on("data", (bytes) => {
    drawn += bytes;
  });
  try {
    await expect.poll(() => drawn).toContain("@");
    terminal.stdin.write(`${keys}S`);
    expect(await once(terminal, "exit")).toEqual([0, null]);
  } finally {
    terminal.kill();
  }
}

async function downloadOn(game: GameOnPage, key: string): Promise<string> {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press(key)]);
  return readFile(await download.path(), "utf8");
}

const resume = (game: GameOnPage): Promise<void> =>
  game.element.evaluate((element: RushlightGame) => element.newGame({ seed: 42 }));

test("a run goes from the terminal to the browser and back", async ({ game }) => {
  const env = { ...process.env, RUSHLIGHT_HOME: test.info().outputPath("home") };
  const file = test.info().outputPath("export.json");
  const engine = await createGame({ seed: 42 });
  const fetchFromTerminal = async (): Promise<void> => {
    await playNatively(env, "..");
    engine.act(WAIT);
    engine.act(WAIT);
    execFileSync(PROGRAM, ["export", file], { env });
    await game.open("");
    await game.importData(await readFile(file, "utf8"));
    await resume(game);
    expect(await game.hash()).toEqual(engine.act({ do: "hash" }));
  };

  await fetchFromTerminal();
  await game.act({ do: "search" });
  engine.act({ do: "search" });
  await writeFile(file, await game.exportData());
  execFileSync(PROGRAM, ["import", file], { env });
  await fetchFromTerminal();
});

test("an export is downloaded, and imported from a chosen file", async ({ game, page }) => {
  await game.open("?seed=42");
  await game.press(".");
  const hash = await game.hash();
  const exported = await downloadOn(game, "E");

  await game.embed('<rushlight-game storage="other" autofocus></rushlight-game>');
  await game.chooseFromMore("Export and import");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    game.choose("Merges an export"),
  ]);
  const buffer = Buffer.from(`\uFEFF${exported.replaceAll("\n", "\r\n")}`);
  await chooser.setFiles({ name: "export.json", mimeType: "application/json", buffer });
  await game.says(/Imported 1 unfinished run/);
  await resume(game);
  expect(await game.hash()).toEqual(hash);
});

test("importData says what is wrong with a file", async ({ game }) => {
  await game.open("");
  await expect(game.importData("")).rejects.toThrow("it is empty");
  await expect(game.importData("{}")).rejects.toThrow("cannot be imported");
});

test("sharing copies a link that opens the same game", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?mode=hoard&seed=two+words#top");
  const hash = await game.hash();
  await game.press("I");
  const copied = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("http");
  await game.open(/http\S+/.exec(await copied())?.[0] ?? "");
  expect(await game.hash()).toEqual(hash);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily seed goes by the UTC date", async ({ game, page }) => {
    await page.clock.setFixedTime("2030-03-04T00:00:01Z");
    await game.open("?daily");
    const { seed } = await game.view();
    const seedAt = async (time: string): Promise<string> => {
      await page.clock.setFixedTime(time);
      await game.element.evaluate((element: RushlightGame) => element.newGame({ daily: true }));
      return (await game.view()).seed;
    };
    expect(await seedAt("2030-03-04T23:59:59Z")).toBe(seed);
    expect(await seedAt("2030-03-05T00:00:00Z")).not.toBe(seed);
  });
});

test("replay-src plays a recording", async ({ game, page }) => {
  const lines = [
    { version: 2, width: 80, height: 24 },
    [0, "o", "The first frame"],
    [0.5, "o", "\r\n\x1b]0;Stolen\x07The last frame"],
  ];
  const body = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  await page.route("**/run.cast", (route) => route.fulfill({ body }));
  await game.embed('<rushlight-game replay-src="run.cast"></rushlight-game>');
  await game.says(/The first frame The last frame/);
  expect(await game.shown()).not.toContain("Stolen");
});

test("replay-src says what is wrong with a file", async ({ game, page }) => {
  await page.route("**/run.cast", (route) => route.fulfill({ body: "<!doctype html>" }));
  const opening = game.embed('<rushlight-game replay-src="run.cast"></rushlight-game>');
  await expect(opening).rejects.toThrow(/run\.cast.*cannot be played/);
});
