// The measures of the built page, in Chromium.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { startHost } from "./site.js";

const OPENINGS = 5;
const FINISHED_RUNS = 1000;
const LINK = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const STRETCHES = 25;
const KEYS = { n: "k", ne: "u", e: "l", se: "n", s: "j", sw: "b", w: "h", nw: "y" };

const LAUNCH = {
  executablePath: process.env.RUSHLIGHT_CHROMIUM,
  viewport: { width: 1280, height: 720 },
  // For each tab, Chromium would render the popups of an address bar that nobody sees.
  args: [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled",
  ],
};

/** By nearest rank. */
function percentile(samples, percent) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** A new profile, on disk as a player's is. A private window keeps its saves in memory. */
async function withProfile(use) {
  const folder = await mkdtemp(join(tmpdir(), "rushlight-"));
  const profile = await chromium.launchPersistentContext(folder, LAUNCH);
  try {
    await profile.addInitScript({ path: new URL("probes.js", import.meta.url).pathname });
    return await use(profile);
  } finally {
    await profile.close();
    await rm(folder, { recursive: true });
  }
}

async function visit(profile, url, { isFirst }) {
  const page = await profile.newPage();
  const devTools = await profile.newCDPSession(page);
  await devTools.send("Network.enable");
  if (isFirst) {
    const storageTypes = "service_workers,cache_storage";
    await devTools.send("Storage.clearDataForOrigin", {
      origin: new URL(url).origin,
      storageTypes,
    });
    await devTools.send("Network.clearBrowserCache");
  }
  await devTools.send("Network.emulateNetworkConditions", LINK);
  await page.goto(url, { waitUntil: "commit" });
  const figures = await page.evaluate(async () => {
    const seconds = (await probes.playable) / 1000;
    const bytes = probes.bytesLoaded();
    await navigator.serviceWorker.ready;
    return { seconds, bytes };
  });
  await page.close();
  return figures;
}

async function timeOpenings(profile, url) {
  const [first, second] = [[], []];
  while (first.length < OPENINGS) {
    first.push(await visit(profile, url, { isFirst: true }));
    second.push(await visit(profile, url, { isFirst: false }));
  }
  const secondsOf = ({ seconds }) => seconds;
  const median = (visits) => percentile(visits.map(secondsOf), 50);
  return { first: median(first), second: median(second), bytes: first[0].bytes };
}

async function storeFinishedRuns(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
  await page.locator("rushlight-game").evaluate(async (game, count) => {
    await game.ready;
    game.remove(); // It need not paint.
    for (let seed = 1; seed <= count; seed++) {
      game.newGame({ mode: "hoard", seed });
      game.act({ do: "quit" });
    }
    while ((await probes.storedFiles()) < count);
  }, FINISHED_RUNS);
  await page.close();
}

async function playByScript(game, commands) {
  await game.evaluate(async (element, all) => {
    for (const command of all) element.act(command);
    await probes.settle();
  }, commands);
}

async function playByKey(page, game, command) {
  if (command.do === "move" || command.do === "wait") {
    await page.keyboard.press(KEYS[command.dir] ?? ".");
    // A key may only close a notice, or raise a warning.
    if (await page.evaluate(() => probes.settle())) return;
  }
  await playByScript(game, [command]);
}

/** Each stretch of the game begins with `byKey` commands from the keyboard. A script plays the rest. */
async function playThrough(profile, url, commands, { byKey, slowdown = 1 }) {
  const page = await profile.newPage();
  const devTools = await profile.newCDPSession(page);
  const slowDown = (rate) => devTools.send("Emulation.setCPUThrottlingRate", { rate });
  await page.goto(url);
  await page.evaluate(() => probes.playable);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const game = page.locator("rushlight-game");
  await game.focus();
  const length = Math.ceil(commands.length / STRETCHES);
  let lateExport;
  for (let start = 0; start < commands.length; start += length) {
    const stretch = commands.slice(start, start + length);
    if (start + length >= commands.length) {
      lateExport = await game.evaluate((element) => element.exportData());
    }
    await slowDown(slowdown);
    for (const command of stretch.splice(0, byKey)) await playByKey(page, game, command);
    await slowDown(1);
    await playByScript(game, stretch);
  }
  const timings = await page.evaluate(() => probes.timings);
  const secondsAt = (percent, part) => percentile(timings.map(part), percent) / 1000;
  const rows = await game.evaluate((element) => element.screen());
  return {
    keys: timings.length,
    keyToBytes: secondsAt(99, (timing) => timing.toBytes),
    keyToPaint: secondsAt(95, (timing) => timing.toPaint),
    heapBytes: await page.evaluate(() => probes.heapBytes()),
    grid: `${rows[0].length}x${rows.length}`,
    version: profile.browser().version(),
    lateExport,
  };
}

export async function measureInBrowser(descent, heist) {
  const { site, close } = await startHost();
  const inLetters = `${site}?mode=descent&seed=${descent.seed}`;
  const inTiles = `${site}?mode=heist&seed=${heist.seed}&calling=cutpurse`;
  const play = (...args) => withProfile((profile) => playThrough(profile, ...args));
  try {
    const openings = await withProfile(async (profile) => {
      const opening = await timeOpenings(profile, inLetters);
      await storeFinishedRuns(profile, site);
      return { opening, openingWithRuns: await timeOpenings(profile, inLetters) };
    });
    return {
      ...openings,
      ...(await play(inLetters, descent.commands, { byKey: 10 })),
      keyToTiles: (await play(inTiles, heist.commands, { byKey: 8 })).keyToPaint,
      keyToTilesSlowed: (await play(inTiles, heist.commands, { byKey: 4, slowdown: 4 })).keyToPaint,
    };
  } finally {
    close();
  }
}
