// Links to runs, and practice.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, GameOnPage, SOON, test } from "./fixtures.js";

const DEN = `<script type="text/plain">
J: jabberwock, angered

######
#@..J#
######
</script>`;

const fixture = (name: string): string => readFileSync(`tests/fixtures/links/${name}`, "utf8");
const linkWith = (text: string): string => `#run=${deflateRawSync(text).toString("base64url")}`;
const refusal = (page: Page) => page.locator("#refusal");

async function die(game: GameOnPage, atTheEnd: RegExp): Promise<void> {
  await expect(async () => {
    await game.pause();
    await game.press(".");
    expect(await game.words()).toMatch(atTheEnd);
  }).toPass({ intervals: [0], timeout: 30_000 });
  await game.pause();
}

test("a run is linked to, and another browser verifies it, takes over and plays its seed", async ({
  game,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?mode=heist&seed=3&calling=debtor");
  await game.act({ do: "answer", yes: false }, { do: "wait" }, { do: "wait" }, { do: "quit" });
  await game.says(/link to run/);
  await game.press("L");
  await game.says(/A link to this run is on your clipboard/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/#run=[\w-]+$/);

  const elsewhere = await browser.newContext();
  const friend = new GameOnPage(await elsewhere.newPage());
  await friend.open(link);
  await friend.says(/Score \d+, verified\. Stranger in Heist, seed 3, Debtor/);
  await friend.press("Space", "Home", ".", ".", "t");
  await friend.says(/PRACTICE/);
  await friend.press("Q", "ArrowUp", "Enter");
  await friend.says(/Paused/);
  expect(JSON.parse(await friend.exportData()).data.runs).toEqual([]);
  await friend.press("n");
  expect(await friend.view()).toMatchObject({ seed: "3", turn: 0, hero: { calling: "debtor" } });
  await friend.press("A");
  await expect(friend.page).not.toHaveURL(/#run=/);
  await elsewhere.close();
});

test("a whole heist fits in 4,000 characters, and is watched with tiles at any size", async ({
  game,
  page,
}) => {
  const link = linkWith(fixture("heist.txt"));
  expect(link.length).toBeLessThan(4000);
  await game.open(link);
  await game.says(/verified\./);
  await game.press("Space", "5");
  const rows = game.element.locator(".xterm-rows");
  await expect(rows).toContainText(/[\u{100000}-\u{107fff}]/u);
  await game.says(/floor \d of 9/);
  await page.setViewportSize({ width: 420, height: 700 });
  await expect.poll(() => game.words(), SOON).not.toMatch(/floor \d of 9/);
  expect(await game.shown()).toContain("@");
  await game.press("End");
  await game.says(/First Flame.*The end/);
});

test("the first link that a browser made still opens", async ({ game }) => {
  await game.open(fixture("descent.url"));
  await game.says(/verified\. Wren in Descent/);
});

test("a false claim is called one", async ({ game }) => {
  await game.open(linkWith(fixture("descent.txt").replace('"score":', '"score":99')));
  await game.says(/False claim: it scores \d+, not 99/);
});

for (const [what, text, words] of [
  ["a newer format", "rushlight run 2\n", /needs a newer version/],
  ["millions of waits", fixture("descent.txt") + "5".repeat(3e6), /more than 100000 commands/],
  [
    "an export",
    readFileSync("tests/fixtures/releases/v0_1/export.json", "utf8"),
    /does not hold a run/,
  ],
] as const) {
  test(`a link that holds ${what} is refused`, async ({ page }) => {
    await page.goto(linkWith(text));
    await expect(refusal(page)).toContainText(words);
  });
}

test("an embedding page hears nothing of practice, and has no link to offer", async ({
  game,
  page,
}) => {
  await game.embed(`<rushlight-game seed="1" autofocus>${DEN}</rushlight-game>`);
  await die(game, /p try again/);
  expect(await game.words()).not.toContain("link");
  const stored = await game.exportData();
  await page.evaluate(`window.heard = [];
    for (const kind of ["turn", "message", "end"])
      addEventListener("rushlight-" + kind, () => heard.push(kind));`);

  await game.press("p");
  await game.says(/PRACTICE/);
  await die(game, /practice: not scored/);
  await game.press("Escape");
  await game.says(/play again/);
  expect(await page.evaluate("heard")).toEqual([]);
  expect(JSON.parse(await game.exportData()).data).toEqual(JSON.parse(stored).data);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a linked run is taken over by touch", async ({ game }) => {
    const tap = async (name: string): Promise<void> => {
      await game.pause();
      await game.element.getByRole("button", { name, exact: true }).tap();
    };
    await game.open(linkWith(fixture("descent.txt")));
    await game.says(/verified\./);
    await tap("Level on");
    await tap("Practise here");
    await game.says(/PRACTICE/);
    await game.pause();
    const banner = await game.element.locator(".xterm-rows > div").last().boundingBox();
    await game.page.touchscreen.tap(180, (banner?.y ?? 0) + 5);
    await game.says(/Go further back/);
  });
});
