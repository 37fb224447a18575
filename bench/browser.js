// The measures of the built page, in Chromium.
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

const OPENINGS = 9;
const PLAYS = 3;
const LINK = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const STRETCHES = 25;
const COMMANDS_BY_KEY = 20; // At the start of each stretch. A script plays the rest.
const KEYS = { n: "k", ne: "u", e: "l", se: "n", s: "j", sw: "b", w: "h", nw: "y" };

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** By nearest rank. */
function percentile(samples, percent) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

const median = (samples) => percentile(samples, 50);

/** Serves dist/ gzipped, as a web host would and dist/serve.js does not. */
async function startHost() {
  const files = new Map();
  for (const name of (await readdir("dist")).filter(extname)) {
    files.set(`/${name}`, gzipSync(await readFile(`dist/${name}`)));
  }
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/^\/$/, "/index.html");
    if (!files.has(path)) return response.writeHead(404).end();
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" });
    response.end(files.get(path));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** With nothing cached or stored. */
async function freshPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript({ path: new URL("probes.js", import.meta.url).pathname });
  return page;
}

async function secondsToOpen(browser, url) {
  const page = await freshPage(browser);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", LINK);
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(() => probes.playable);
  await page.close();
  return milliseconds / 1000;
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

async function playThrough(browser, url, commands) {
  const page = await freshPage(browser);
  await page.goto(url);
  await page.evaluate(() => probes.playable);
  const game = page.locator("rushlight-game");
  await game.focus();
  const length = Math.ceil(commands.length / STRETCHES);
  let lateExport;
  for (let start = 0; start < commands.length; start += length) {
    const stretch = commands.slice(start, start + length);
    if (start + length >= commands.length) {
      lateExport = await game.evaluate((element) => element.exportData());
    }
    for (const command of stretch.splice(0, COMMANDS_BY_KEY)) await playByKey(page, game, command);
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
    lateExport,
  };
}

export async function measureInBrowser({ seed, commands }, heist) {
  const host = await startHost();
  const executablePath = process.env.RUSHLIGHT_CHROMIUM;
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  try {
    const site = `http://127.0.0.1:${host.address().port}/`;
    const url = `${site}?mode=descent&seed=${seed}`;
    const openings = [];
    while (openings.length < OPENINGS) openings.push(await secondsToOpen(browser, url));
    const plays = [];
    while (plays.length < PLAYS) plays.push(await playThrough(browser, url, commands));
    const inTiles = await playThrough(
      browser,
      `${site}?mode=heist&seed=${heist.seed}&calling=cutpurse`,
      heist.commands,
    );
    return {
      ...plays[0],
      keyToTiles: inTiles.keyToPaint,
      keyToBytes: median(plays.map((play) => play.keyToBytes)),
      keyToPaint: median(plays.map((play) => play.keyToPaint)),
      opening: median(openings),
      version: browser.version(),
    };
  } finally {
    await browser.close();
    host.close();
  }
}
