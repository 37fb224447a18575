// Real touches on a phone's screen, and the wheel.
import { expect, type GameOnPage, SOON, test } from "./fixtures.js";

const HALL = `<meta name="viewport" content="width=device-width">
<rushlight-game seed="1" autofocus style="height: 620px"><script type="text/plain">
###########
#.........#
#.........#
#.........#
#...@.....#
#.........#
#.........#
#........>#
###########
</script></rushlight-game><div style="height: 200vh"></div>`;

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? [{ x, y }] : [])));

interface Point {
  x: number;
  y: number;
}

/** The middle of a map cell, as a step from the hero. A small level has two columns to a cell. */
async function fromHero(game: GameOnPage, step: Point): Promise<Point> {
  const rows = (await game.shown()).split("\n");
  const y = rows.findIndex((row) => row.includes("@"));
  const x = rows[y]?.indexOf("@") ?? 0;
  const columns = (await game.screen())[0]?.length ?? 0;
  const grid = await game.element.locator(".xterm-screen").boundingBox();
  if (!grid) throw new Error("the terminal is not shown");
  return {
    x: grid.x + ((x + 2 * step.x + 0.5) * grid.width) / columns,
    y: grid.y + ((y + step.y + 0.5) * grid.height) / rows.length,
  };
}

async function touch(game: GameOnPage, step: Point): Promise<void> {
  const { x, y } = await fromHero(game, step);
  await game.page.touchscreen.tap(x, y);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ game }) => game.embed(HALL));

  test("a tap on any cell beside the hero steps there", async ({ game }) => {
    for (const step of AROUND) {
      const { x, y } = (await game.view()).hero;
      await touch(game, step);
      await expect
        .poll(async () => (await game.view()).hero, SOON)
        .toMatchObject({ x: x + step.x, y: y + step.y });
    }
  });

  test("a tap on any cell beside the aim moves it there, and does not shoot", async ({ game }) => {
    const keysTo = ({ x, y }: Point): string => "yku h.l bjn".split(" ")[y + 1]?.[x + 1] ?? "";
    for (const step of AROUND) {
      await game.press("f", "l", "l", "l", keysTo(step));
      const meant = await game.screen();
      await game.press("Escape", "f", "l", "l", "l");
      await touch(game, { x: 3 + step.x, y: step.y });
      await expect.poll(() => game.screen(), SOON).toEqual(meant);
      await game.press("Escape");
    }
    expect((await game.view()).turn).toBe(0);
  });

  test("a double tap on Menu takes no turn", async ({ game, page }) => {
    await game.stopTheClock();
    const box = await game.element.getByRole("button", { name: "Menu" }).boundingBox();
    if (!box) throw new Error("Menu is not shown");
    for (const _ of [1, 2]) await page.touchscreen.tap(box.x + 20, box.y + 20);
    await game.says(/Wait a turn/);
    expect((await game.view()).turn).toBe(0);
  });

  test("a swipe scrolls a list, and chooses nothing", async ({ game, page }) => {
    await game.press("Enter");
    const device = await page.context().newCDPSession(page);
    for (let y = 420; y >= 20; y -= 50) {
      const type = y === 420 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 180, y }] });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => game.words(), SOON).not.toContain("Wait a turn");
    await game.says(/Commands/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("the wheel scrolls a long list, and not the page", async ({ game, page }) => {
  await game.embed(HALL);
  await game.press("Enter");
  await game.element.hover();
  await page.mouse.wheel(0, 2000);
  await game.says(/> Go south-east/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
