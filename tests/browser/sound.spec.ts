import type { Locator, Page } from "@playwright/test";
import { expect, type GameOnPage, SOON, test } from "./fixtures.js";

const CORRIDOR = '<script type="text/plain">@..........></script>';

interface Heard {
  contexts: AudioContext[];
  sounds: number;
}

/** Runs in the page, before its scripts. */
function eavesdrop(): void {
  const heard: Heard = { contexts: [], sounds: 0 };
  class Watched extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }

    override createBufferSource(): AudioBufferSourceNode {
      const source = super.createBufferSource();
      source.addEventListener("ended", () => {
        if (source.buffer?.getChannelData(0).some((sample) => sample > 0.005)) heard.sounds += 1;
      });
      return source;
    }
  }
  Object.assign(window, { heard, AudioContext: Watched });
}

const states = (page: Page): Promise<string[]> =>
  page.evaluate("heard.contexts.map((context) => context.state)");
const sounds = (page: Page): Promise<number> => page.evaluate("heard.sounds");
const soundSwitch = (page: Page): Locator => page.getByRole("button", { name: "Sound" });

async function makeANoise(game: GameOnPage): Promise<void> {
  await game.press("ArrowRight", "ArrowLeft", "ArrowDown");
  await game.shown();
}

async function expectSound(game: GameOnPage): Promise<void> {
  const before = await sounds(game.page);
  await makeANoise(game);
  await expect.poll(() => sounds(game.page), SOON).toBeGreaterThan(before);
}

async function expectNoContext(game: GameOnPage): Promise<void> {
  await makeANoise(game);
  expect((await game.view()).turn).toBeGreaterThan(0);
  expect(await states(game.page)).toEqual([]);
}

test.beforeEach(({ page }) => page.addInitScript(eavesdrop));

test("on our page sound starts at the first key, and sleeps when idle", async ({ game, page }) => {
  await game.open("?seed=42");
  await game.shown();
  expect(await states(page)).toEqual([]);
  await expectSound(game);
  await expect.poll(() => states(page), SOON).toEqual(["suspended"]);
  await expectSound(game);
});

test("the mute is in the bar and the settings, and is remembered", async ({ game, page }) => {
  await game.open("?seed=42");
  await expect(page.getByRole("banner").getByRole("button", { name: "Sound" })).toBeVisible();
  await expectSound(game);
  await soundSwitch(page).click();
  await expect.poll(() => states(page), { ...SOON, timeout: 2000 }).toEqual(["suspended"]);
  await game.press("O");
  await game.says(/Sound Off/);

  await game.open("?seed=42");
  await expect(soundSwitch(page)).toHaveAttribute("aria-pressed", "false");
  await expectNoContext(game);
  await game.press("O");
  await game.choose("All that is heard");
  await expect(soundSwitch(page)).toHaveAttribute("aria-pressed", "true");
});

test("an embed is silent until its reader turns it on", async ({ game, page }) => {
  await game.embed(`<rushlight-game autofocus>${CORRIDOR}</rushlight-game>`);
  await expectNoContext(game);
  await soundSwitch(page).click();
  await expect.poll(() => sounds(page), SOON).toBe(1);
  await expectSound(game);
});

test("an embed's switch covers none of the game, wide or tall", async ({ game, page }) => {
  for (const size of ["width: 808px; height: 488px", "width: 360px; height: 500px"]) {
    await game.embed(`<rushlight-game storage="none" style="${size}"></rushlight-game>`);
    const grid = await game.element.locator(".xterm-screen").boundingBox();
    const speaker = await soundSwitch(page).boundingBox();
    if (!grid || !speaker) throw new Error("the game is not shown");
    expect(speaker.x >= grid.x + grid.width || speaker.y + speaker.height <= grid.y).toBe(true);
  }
});

test("our page in a frame is an embed", async ({ game, page }) => {
  await game.embed('<rushlight-game hidden></rushlight-game><iframe src="/?seed=42"></iframe>');
  const framed = page.frameLocator("iframe").getByRole("button", { name: "Sound" });
  await expect(framed).toBeEnabled();
  await expect(framed).toHaveAttribute("aria-pressed", "false");
});

test("the attribute turns it on, with no new game, but the reader has the last word", async ({
  game,
  page,
}) => {
  const setSound = (on: boolean): Promise<boolean> =>
    game.call((element, on) => Object.assign(element, { sound: on }).hasAttribute("sound"), on);
  await game.embed(`<rushlight-game sound autofocus storage="none">${CORRIDOR}</rushlight-game>`);
  await expectSound(game);
  const { turn } = await game.view();
  for (const on of [false, true]) {
    expect(await setSound(on)).toBe(on);
    await expect(soundSwitch(page)).toHaveAttribute("aria-pressed", String(on));
  }
  expect((await game.view()).turn).toBe(turn);

  await soundSwitch(page).click();
  await setSound(false);
  await setSound(true);
  await expect(soundSwitch(page)).toHaveAttribute("aria-pressed", "false");
});
