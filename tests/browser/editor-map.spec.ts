// Painting the map, which is editing the text.
import { expect, test } from "./workshop.js";

const ROOM = `// Mine.
== level: Den ==
  // The legend:
  k: kestrel, asleep

  #######
  #@...k#   // a nest
  #....>#
  #######
// The end.
`;

test("each tool changes its cells and nothing else, and shares the text's undo", async ({
  editor,
  page,
}) => {
  await editor.open(ROOM);
  await editor.frame(7, 4);
  await editor.click("water");
  await editor.drag([1, 1], [3, 1]); // The hero is not painted over.
  const brushed = ROOM.replace("#@...k#", "#@~~.k#");
  await editor.hasText(brushed);

  await editor.click("Fill", "grass");
  await editor.drag([1, 2]);
  const filled = ROOM.replace("#@...k#", "#@~~,k#").replace("#....>#", "#,,,,>#");
  await editor.hasText(filled);

  await editor.typeAfter("// The end.", " Really.");
  await editor.click("Erase");
  await editor.drag([5, 1], [3, 1]);
  await editor.hasText(filled.replace("~~,k", "~...").replace("end.", "end. Really."));
  await expect.poll(async () => (await editor.game.view()).monsters).toEqual([]);

  await page.keyboard.press("Control+z");
  await editor.click("Undo");
  await editor.hasText(filled);
  await editor.typeAfter("// Mine.", "");
  await editor.game.press("Control+z", "Control+z");
  await editor.hasText(ROOM);
  await editor.click("Redo");
  await editor.hasText(brushed);
});

test("what has no symbol gets one, in the legend, and the hero is moved", async ({
  editor,
  page,
}) => {
  await editor.open(ROOM);
  await editor.frame(7, 4);
  await page.getByLabel("Find in the palette").fill("of heal");
  await editor.click("potion of healing");
  await editor.drag([2, 2]);
  await editor.drag([3, 2]);
  await editor.click("Ground", "hero");
  await editor.drag([4, 1]);
  await editor.hasText(
    ROOM.replace("asleep\n", "asleep\n  !: potion of healing\n")
      .replace("#@...k#", "#...@k#")
      .replace("#....>#", "#.!!.>#"),
  );
});

test("painting outside the picture grows it, with a wall round what was dug", async ({
  editor,
}) => {
  await editor.open("#####\n#@.># // here\n#####\n");
  await editor.frame(5, 3);
  await editor.click("Rectangle");
  await editor.drag([0, 1], [-1, 0]);
  await editor.hasText("#######\n#..####\n#..@.># // here\n#######\n");
  await editor.frame(7, 4);
  await editor.drag([5, 3], [6, 3]);
  await editor.hasText("########\n#..#####\n#..@.>## // here\n#####..#\n########\n");
});

test("a picture that was pasted in another form is painted all the same", async ({ editor }) => {
  for (const [pasted, painted] of [
    ["> #####\n> #@.>#\n> #####\n", "> #####\n> #@~>#\n> #####\n"],
    ["```\r\n#####\r\n#@.>#\r\n#####\r\n```", "```\n#####\n#@~>#\n#####\n```"],
    ["┌───┐\n│@.>│ // hi\n└───┘\n", "#####\n#@~># // hi\n#####\n"],
  ] as const) {
    await editor.page.goto("about:blank");
    await editor.open(pasted);
    await editor.frame(5, 3);
    await editor.click("water");
    await editor.drag([2, 1]);
    await editor.hasText(painted);
  }
});

test("a text with nothing in it is given a room", async ({ editor, page }) => {
  await editor.open();
  await editor.lines.first().click();
  await editor.game.press("Control+a", "Delete");
  await editor.click("Draw a room");
  await expect(page.locator("#verdict")).toHaveText("No mistakes");
  expect(await editor.text()).toContain("@");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("one finger paints, two move the map, and the tabs show the rest", async ({
    editor,
    page,
  }) => {
    const devtools = await page.context().newCDPSession(page);
    const touch = async (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...cells: [number, number][]
    ) => {
      const points = await Promise.all(cells.map((cell) => editor.pointOn(cell)));
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await editor.open(ROOM);
    await editor.frame(7, 4);
    await editor.button("water").tap();
    await touch("touchStart", [1, 2]);
    await touch("touchStart", [1, 2], [3, 2]);
    await touch("touchMove", [2, 2], [4, 2]);
    await touch("touchEnd");
    await touch("touchStart", [2, 2]); // The map has moved by a cell.
    await touch("touchMove", [3, 2]);
    await touch("touchEnd");

    await editor.button("Text").tap();
    await editor.hasText(ROOM.replace("#....>#", "#~~..>#"));
    await editor.button("Game").tap();
    expect(await editor.game.shown()).toContain("≈");
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(360);
    await editor.button("Share").tap();
    expect(await editor.shared("Share link")).toContain("#level=");
  });
});
