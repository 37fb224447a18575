// Plays a stretch of Heist, and makes a GIF of it.
/** @import { Browser, Page } from "@playwright/test" */
/** @import { Command, Direction, View } from "../../../web/src/protocol.js" */
/** @import { RushlightGame } from "../../../web/src/rushlight.js" */
import { execFileSync } from "node:child_process";

const GAME = "?mode=heist&seed=4&calling=cutpurse";
const KEYS = { n: "k", ne: "u", e: "l", se: "n", s: "j", sw: "b", w: "h", nw: "y" };
const FRAME_MS = 80;
const FRAMES = { step: 2, news: 6, end: 14 };

/** @type {(...directions: Direction[]) => Command[]} */
const walk = (...directions) => directions.map((dir) => ({ do: "move", dir }));

// The careful bot's opening on this seed. Released rules never change, so it will always play so.
/** @type {Command[]} */
const BEFORE_FILMING = [{ do: "choose", choice: "A" }, ...walk("ne", "e", "e", "se", "se", "s")];

/**
 * The film lingers at the end of each scene, for its news to be read.
 * @type {Command[][]}
 */
const SCENES = [
  walk("e", "e", "n", "n", "n", "n", "n", "n"), // Forces a coffer.
  [...walk("s", "ne", "ne", "ne", "e", "n", "s", "e"), { do: "act", trick: "steal", x: 14, y: 15 }],
  walk("s"), // Fells the clerk.
  walk("s", "e", "e", "n", "n", "ne", "nw"), // Finds a spoon.
  walk("w", "w", "nw", "w", "sw", "nw", "n"), // Wakes the porter.
  walk("s", "se", "e", "ne", "se", "e", "e", "s", "s", "s", "s", "w", "w"), // Hides.
  walk("nw", "n", "n", "nw", "sw"), // Slips round the assessor.
  walk("nw", "n", "n", "n", "ne"), // Is seen.
  [{ do: "act", trick: "flit", x: 14, y: 7 }],
];

/**
 * @param {Page} page
 * @param {Command} command
 */
async function play(page, command) {
  const game = page.locator("rushlight-game");
  const turn = () =>
    game.evaluate(
      (/** @type {RushlightGame} */ element) => /** @type {View} */ (element.view()).turn,
    );
  // Steps go by key, as hints give way only to keys. A notice may swallow one.
  if (command.do === "move") {
    const before = await turn();
    await page.keyboard.press(KEYS[command.dir]);
    if ((await turn()) > before) return;
  }
  const reply = await game.evaluate(
    (/** @type {RushlightGame} */ element, played) => element.act(played),
    command,
  );
  if ("error" in reply) throw new Error(reply.error);
}

/**
 * The page's clock moves only from frame to frame, so a slow machine drops none.
 * @param {Page} page
 */
async function shoot(page) {
  const clip = await page.locator("rushlight-game").boundingBox();
  if (!clip) throw new Error("the game is not on the page");
  /** @type {Buffer[]} */
  const frames = [];
  /** @param {number} count */
  const roll = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      await page.clock.runFor(FRAME_MS);
      frames.push(await page.screenshot({ clip }));
    }
  };
  for (const scene of SCENES) {
    for (const command of scene) {
      await play(page, command);
      await roll(FRAMES.step);
    }
    await roll(scene === SCENES.at(-1) ? FRAMES.end : FRAMES.news);
  }
  return frames;
}

/**
 * @param {Buffer[]} frames PNG files.
 * @param {string} path
 */
function writeGif(frames, path) {
  // One palette and no dithering, so that a frame holds only the pixels that have changed.
  const filter = "split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none";
  const source = ["-f", "image2pipe", "-framerate", `1000/${FRAME_MS}`, "-i", "-"];
  execFileSync("ffmpeg", ["-v", "error", "-y", ...source, "-vf", filter, path], {
    input: Buffer.concat(frames),
  });
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {string} path
 */
export async function filmHeist(browser, site, path) {
  const page = await browser.newPage({ viewport: { width: 880, height: 600 } });
  await page.clock.install();
  await page.goto(site + GAME);
  await page.locator(".xterm-rows").waitFor();
  const game = page.locator("rushlight-game");
  await game.evaluate((/** @type {RushlightGame} */ element) => element.ready);
  await game.evaluate((element) => element.style.setProperty("--rushlight-text-scale", "1.3"));
  await game.focus();
  for (const command of BEFORE_FILMING) await play(page, command);
  await page.clock.pauseAt(Date.now() + 60_000);
  writeGif(await shoot(page), path);
  await page.close();
}
