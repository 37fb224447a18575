// Writing an adventure in the editor, with the game following.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./workshop.js";

const TWO_LEVELS = `title: Two
pack: spear
== level: First ==
#####
#@.>#
#####
== level: Second ==
########
#@..$.>#
########
`;

test("the title and the bar lead to it, and players download none of it", async ({
  game,
  editor,
  page,
  startHost,
}) => {
  const host = await startHost();
  await game.open(host.url());
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(host.asked.filter((path) => /editor|standalone/.test(path))).toEqual([]);
  await game.choose("Make an adventure, and share it");
  await page.waitForURL("**/editor.html");
  await editor.ready();

  await page.getByRole("link", { name: "Workshop" }).click();
  await page.waitForURL(host.url());
  await page.getByRole("link", { name: "Workshop" }).click();
  await page.waitForURL("**/editor.html");
  await expect(page.locator("#verdict")).toHaveText("No mistakes");
});

test("a mistake is marked where it is, and the game waits for it to be mended", async ({
  editor,
  page,
}) => {
  await editor.open(TWO_LEVELS);
  await editor.typeAfter("pack: spear", ", mase");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("mase");
  await expect(page.locator("#problem-list")).toContainText('Line 2 unknown item "mase"');
  await expect(page.locator("#waiting")).toBeVisible();
  await editor.click("Share link");
  await expect(page.locator("#notice")).toContainText("First mend line 2");

  await editor.typeAfter("pack: spear", "");
  for (const key of ["Backspace", "Backspace", "c", "e"]) await page.keyboard.press(key);
  await expect(page.locator("#verdict")).toHaveText("No mistakes");
  await expect(page.locator("#waiting")).toBeHidden();
  expect(JSON.stringify(await editor.game.view())).toContain("mace");
});

test("a place is found in a line that has letters of two code units", async ({ editor, page }) => {
  await editor.open("== item: 🗝 key ==\n== level ==\npack: 🗝 key, swodr\n#@>#\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("swodr");
});

test("keys, verbs and names are completed, the author's own too, but not in prose", async ({
  editor,
  page,
}) => {
  const offers = page.locator(".cm-tooltip-autocomplete");
  const take = async (typed: string, offer: string): Promise<void> => {
    await page.keyboard.type(typed);
    await offers.getByRole("option").filter({ hasText: offer }).first().click();
  };
  await editor.open(`${TWO_LEVELS}== monster: grumbler ==\nlike: orc\n`);
  await editor.typeAfter("== level: First", "\n");
  await take("whene", "whenever");
  await take("arr", "arrive");
  await take("\nthen: spa", "spawn");
  await take("grum", "grumbler");
  await page.keyboard.type("\nintro: An orc");
  await expect(page.locator("#verdict")).toHaveText("No mistakes");
  await expect(offers).toHaveCount(0);
  expect(await editor.text()).toContain("whenever: arrive\nthen: spawn grumbler\nintro: An orc\n");
});

test("headings, keys and cells are coloured by what the core takes them for", async ({
  editor,
  page,
}) => {
  await editor.open("// Hello\n== level ==\nintro: Note\n  well: orcs.\n#@O>#\n");
  await expect(page.locator(".heading")).toHaveText("== level ==");
  await expect(page.locator(".key")).toHaveText(["intro"]);
  await expect(page.locator(".remark")).toHaveText("// Hello");
  await expect(page.locator(".row span")).toHaveText(["#", "@", "O", ">", "#"]);
});

test("the game goes to the level being edited, and plays from any level or cell", async ({
  editor,
  page,
}) => {
  const { game } = editor;
  await editor.open(TWO_LEVELS);
  await editor.typeAfter("== level: Second", "\nhp: 33");
  await expect.poll(() => game.view()).toMatchObject({ depth: 2, hero: { hp: 33 } });

  await editor.frame(8, 3);
  await editor.click("Play from…");
  await editor.drag([0, 0]);
  await expect(page.locator("#advice")).toContainText("cannot stand there");
  await editor.drag([3, 1]);
  await game.press("ArrowRight");
  expect(await game.view()).toMatchObject({ depth: 2, hero: { x: 4, gold: 10 } });
  expect(JSON.stringify(await game.view())).toContain("spear");

  await editor.typeAfter("hp: 33", "3");
  await expect.poll(() => game.view()).toMatchObject({ hero: { x: 3, hp: 333 } });
  await page.getByLabel("Level", { exact: true }).selectOption("1. First");
  expect(await game.view()).toMatchObject({ depth: 1, hero: { x: 1 } });
});

test("all that Add writes can be played once it is painted", async ({ editor, page }) => {
  await editor.open("== level ==\n############\n#@........>#\n#$.........#\n############\n");
  await editor.frame(12, 4);
  for (const [index, name] of [
    /A monster/,
    /A person/,
    /An item/,
    /A sign/,
    /An ambush/,
    /A lever/,
  ].entries()) {
    await editor.click("Add", name);
    await editor.drag([3 + index, 2]);
  }
  await editor.click("g: gate");
  await editor.drag([9, 1]);
  await editor.click("Add", /A goal/, "Add", /A level Another/, "Add", /A level Another/);
  await expect(page.locator("#level option")).toHaveCount(3);
  await expect(page.locator("#problems")).toHaveText("No mistakes");
  expect((await editor.download("Text file")).text).toMatch(/#\$\.rm.sxl\.\.#/);
});

test("a kind that is added and renamed is still the one to be painted", async ({
  editor,
  page,
}) => {
  await editor.open("== level ==\n######\n#@..>#\n######\n");
  await editor.frame(6, 3);
  await editor.click("Add", /An item/);
  await page.keyboard.type("brass bell");
  await editor.drag([2, 1]);
  await expect.poll(() => editor.text()).toContain("*: brass bell\n######\n#@*.>#");
});

test("the help finds a word by what it does", async ({ editor, page }) => {
  await editor.open();
  await editor.click("Help");
  await page.getByLabel("Find a word").fill("walk through rock");
  await expect(page.locator("#words dt").first()).toHaveText("phasing");
});

test("it runs under the strict policy, and is open to a screen reader", async ({
  editor,
  page,
  startHost,
}) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const host = await startHost({ headers: { "Content-Security-Policy": policy } });
  await editor.open(TWO_LEVELS, host.url("editor.html"));
  await expect(page.locator(".heading").first()).toHaveCSS("font-weight", "700");
  await expect(page.locator(".row span", { hasText: "@" }).first()).toHaveAttribute(
    "style",
    /color/,
  );
  const { violations } = await new AxeBuilder({ page }).exclude("rushlight-game").analyze();
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0]?.html}`)).toEqual([]);
});
