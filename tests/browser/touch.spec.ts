import type { Locator } from "@playwright/test";
import { createGame, type Direction, type View } from "rushlight/engine";
import { expect, type GameOnPage, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const PAD = {
  n: "Go north",
  s: "Go south",
  w: "Go west",
  e: "Go east",
  nw: "Go north-west",
  ne: "Go north-east",
  sw: "Go south-west",
  se: "Go south-east",
} satisfies Record<Direction, string>;

const CORRIDOR = `<meta name="viewport" content="width=device-width">
<rushlight-game><script type="text/plain">
##########
#@......>#
##########
</script></rushlight-game>`;

function button(game: GameOnPage, name: string): Locator {
  return game.element.getByRole("button", { name, exact: true });
}

/** Straight on the glass: a locator's own tap waits for several frames first. */
async function tap(game: GameOnPage, ...names: string[]): Promise<void> {
  for (const name of names) {
    const box = await button(game, name).boundingBox();
    if (!box) throw new Error(`${name} is not shown`);
    await game.pause(); // Or two taps in one place would be a double tap.
    await game.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
}

/** The first cell of `words`, or the one `columns` to its right. */
async function placeOf(
  game: GameOnPage,
  words: string,
  columns = 0,
): Promise<{ x: number; y: number }> {
  const rows = await game.screen();
  const y = rows.findIndex((row) => row.includes(words));
  const row = rows[y];
  const grid = await game.element.locator(".xterm-screen").boundingBox();
  if (!grid || !row) throw new Error(`"${words}" is not in\n${rows.join("\n")}`);
  return {
    x: grid.x + ((row.indexOf(words) + columns + 0.5) * grid.width) / row.length,
    y: grid.y + ((y + 0.5) * grid.height) / rows.length,
  };
}

async function tapOn(game: GameOnPage, words: string, columns = 0): Promise<void> {
  const { x, y } = await placeOf(game, words, columns);
  await game.pause();
  await game.page.touchscreen.tap(x, y);
}

/** The shortest win, by a search of the engine's own games. */
async function winningSteps(seed: string): Promise<Direction[]> {
  const routes: Direction[][] = [[]];
  const seen = new Set<string>();
  for (const route of routes) {
    const engine = await createGame({ mode: "arena", seed });
    for (const dir of route) engine.act({ do: "move", dir });
    const { status, map, pack } = engine.view();
    engine.dispose();
    const position = `${map}${pack.length}`;
    if (status === "won") return route;
    if (status !== "playing" || seen.has(position)) continue;
    seen.add(position);
    for (const dir of ["n", "s", "w", "e"] as const) routes.push([...route, dir]);
  }
  throw new Error(`seed ${seed} cannot be won`);
}

function wayToFoe({ hero, monsters }: View): Direction | undefined {
  const foe = monsters.find(
    ({ x, y, state }) => state === "angered" && Math.hypot(x - hero.x, y - hero.y) < 2,
  );
  if (!foe) return undefined;
  return `${["n", "", "s"][foe.y - hero.y + 1]}${["w", "", "e"][foe.x - hero.x + 1]}` as Direction;
}

test("the first tap travels, and raises no keyboard", async ({ game }) => {
  await game.embed(CORRIDOR);
  await tapOn(game, "· >", 2);
  await expect.poll(async () => (await game.view()).hero.x).toBe(8);
  await expect(button(game, "Play again")).toBeVisible();
  await expect(game.element.locator("textarea")).toHaveAttribute("inputmode", "none");
  await expect(game.element.locator("input")).toBeHidden();
});

test("a long press looks, and takes no turn", async ({ game, page }) => {
  await game.embed(CORRIDOR);
  const device = await page.context().newCDPSession(page);
  const touchPoints = [await placeOf(game, "· >", 2)];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await game.says(/Look/);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tap(game, "Back");
  await expect(button(game, "Menu")).toBeVisible();
  expect((await game.view()).turn).toBe(0);
});

test("Arena is won from the title by touch alone, on a four-way pad", async ({ game }) => {
  await game.open("");
  await tapOn(game, "Classics");
  await tapOn(game, "Arena");
  await expect(button(game, "Wait")).toBeVisible();
  await expect(button(game, PAD.ne)).toBeHidden();
  for (const dir of await winningSteps((await game.view()).seed)) await tap(game, PAD[dir]);
  await game.says(/YOU WIN/);
  await tap(game, "Title");
  await game.says(/Daily game/);
});

test("the Tutorial is won by touch alone", async ({ game }) => {
  test.slow();
  const use = async (command: string, item: string): Promise<void> => {
    await tap(game, "Menu");
    while (!(await game.words()).includes(command)) await tapOn(game, "↓");
    await tapOn(game, command);
    await tapOn(game, item);
  };
  const lessons = new Map<string, () => Promise<void>>([
    ["choose the potion", () => use("Drink a potion", "bubbling potion")],
    ["choose the long sword", () => use("Wield a weapon", "long sword")],
    ["hide your light", () => tap(game, "Veil")],
    ["pass through rock", () => tap(game, "Phase", PAD.e)],
  ]);

  await game.open("?mode=tutorial&seed=1");
  for (let view = await game.view(); view.status === "playing"; view = await game.view()) {
    const words = await game.words();
    const lesson = [...lessons].find(([sign]) => words.includes(sign));
    if (view.question) await tap(game, "Pay");
    else if (words.includes("Take heed")) await tap(game, "Go on");
    else if (await button(game, "Go down").isVisible()) await tap(game, "Go down");
    else if (lesson && lessons.delete(lesson[0])) await lesson[1]();
    else await tap(game, PAD[wayToFoe(view) ?? "e"]);
  }
  expect((await game.view()).status).toBe("won");
  expect([...lessons.keys()]).toEqual([]);
});

test("Menu reaches every command that it lists on a large screen", async ({ game, page }) => {
  const listed = async (): Promise<string[]> =>
    (await game.screen()).flatMap((row) => /│[^A-Z│]*([A-Z]\S*(?: \S+)*) {2}/.exec(row)?.[1] ?? []);
  await game.open("?mode=descent&seed=42");
  await tap(game, "Menu");
  const reached = new Set(await listed());
  while (!reached.has(PAD.se)) {
    await tap(game, PAD.se);
    for (const command of await listed()) reached.add(command);
  }
  await tap(game, "Choose");
  await expect(button(game, "Menu")).toBeVisible();

  await page.setViewportSize({ width: 400, height: 1600 });
  await expect.poll(async () => (await game.screen()).length).toBeGreaterThan(60);
  await tap(game, "Menu");
  expect([...reached]).toEqual(await listed());
  expect(reached.size).toBeGreaterThan(40);
});

test("a text field takes composed words once, and then goes away", async ({ game, page }) => {
  await game.open("");
  await tapOn(game, "More");
  await tapOn(game, "Play a seed");
  await tap(game, "Choose");
  const field = game.element.getByRole("textbox", { name: "Text for the game" });
  await expect(field).toBeFocused();

  // As Android's keyboard does: the word grows, and is then corrected whole.
  const device = await page.context().newCDPSession(page);
  for (const text of ["m", "mo", "mos"]) {
    const end = text.length;
    await device.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  await device.send("Input.insertText", { text: "Moss" });
  await game.says(/: Moss /);
  await tap(game, "Done");
  await expect(field).toBeHidden();
  await expect(button(game, "Menu")).toBeVisible();
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
] as const) {
  test(`at ${width}x${height} the controls are large and clear of the game`, async ({ game }) => {
    await game.page.setViewportSize({ width, height });
    await game.open("?mode=descent&seed=42");
    expect(await game.shown()).toContain("@");
    const grid = await game.element.locator(".xterm-screen").boundingBox();
    const controls = await game.element.getByRole("button").all();
    expect(controls.length).toBeGreaterThan(12);
    for (const control of controls) {
      const box = await control.boundingBox();
      if (!box || !grid) throw new Error("not shown");
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(box.x + box.width <= width && box.y + box.height <= height).toBe(true);
      if (width < height) expect(box.y).toBeGreaterThanOrEqual(grid.y + grid.height);
      else expect(box.x).toBeGreaterThanOrEqual(grid.x + grid.width);
    }
  });
}

for (const [width, height] of [
  [360, 640],
  [844, 390],
] as const) {
  test(`at ${width}x${height} a heist has a strip of buttons, and arrows on request`, async ({
    game,
  }) => {
    await game.page.setViewportSize({ width, height });
    await game.openHeist();
    const controls = game.element.getByRole("button");
    await expect(controls).toHaveText([
      "Wait",
      "Arrows",
      "Menu",
      "Act",
      "Explore",
      "Unveil",
      "Flit",
    ]);
    for (const control of await controls.all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
      const box = await control.boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
    }
    const grid = await game.element.locator(".xterm-screen").boundingBox();
    expect((grid?.width ?? 0) * (grid?.height ?? 0)).toBeGreaterThan(0.72 * width * height);

    await tap(game, "Wait", "Arrows");
    await expect(button(game, PAD.ne)).toBeVisible();
    await tap(game, "Arrows");
    await expect(button(game, PAD.ne)).toBeHidden();
    expect((await game.view()).turn).toBe(1);
  });
}

test("the choice of arrows is one of the player's settings", async ({ game }) => {
  const heist = (storage: string): string =>
    `<rushlight-game storage="${storage}"><script type="text/plain">mode: heist\n#@..>#</script></rushlight-game>`;
  await game.embed(heist("first"));
  await button(game, "Arrows").tap();
  await expect(button(game, PAD.ne)).toBeVisible();
  const exported = await game.call((element) => element.exportData());
  await game.embed(heist("second"));
  await expect(button(game, "Arrows")).toHaveAttribute("aria-pressed", "false");
  await game.call((element, text) => element.importData(text), exported);
  await expect(button(game, "Arrows")).toHaveAttribute("aria-pressed", "true");
});

test("the title speaks of taps, and a tap ends the bot's game", async ({ game }) => {
  await game.open(".");
  await game.says(/tap .*the map/);
  await tapOn(game, "More");
  await tapOn(game, "Watch a bot");
  await game.says(/what a player would/);
  await tapOn(game, "Tutorial");
  await game.says(/D(epth)? 2 .* The bot is playing/);
  await tapOn(game, "The bot");
  await game.says(/Play Heist/);
  expect(await game.words()).not.toContain("Continue");
});

test("a held arrow repeats, and stops for a monster", async ({ game, page }) => {
  const level = `
    ################
    #@............>#
    #######.########
    #######.########
    #######.########
    #######Z########
    ################`;
  await page.clock.install();
  await game.embed(CORRIDOR.replace(/#.*#/s, level));
  await button(game, "Go east").hover();
  await page.mouse.down();
  await expect.poll(async () => (await game.view()).monsters).toHaveLength(1);
  const { turn } = await game.view();
  expect(turn).toBeGreaterThan(2);

  await page.clock.runFor(600); // Several repeats.
  await page.mouse.up();
  expect((await game.view()).turn).toBe(turn);
  await tap(game, "Go east");
  await expect.poll(async () => (await game.view()).turn).toBe(turn + 1);
});
