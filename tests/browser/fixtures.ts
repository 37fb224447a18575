import { test as base, expect, type Locator, type Page, type Route } from "@playwright/test";
import type { Command, RushlightGame, View } from "rushlight";
import { startServer } from "../node/support/server.js";
import { Host, type HostOptions } from "./host.js";

/** For `expect.poll`, which otherwise soon sleeps for a second between tries. */
export const SOON = { intervals: [20, 50, 100] };

/** Runs in the page. After a frame, returns what is drawn and what the core says should be. */
async function drawnAndMeant(game: RushlightGame): Promise<[string, string]> {
  await new Promise(requestAnimationFrame);
  const tidy = (rows: string[]): string =>
    rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd()).join("\n");
  const rows = [...(game.shadowRoot?.querySelectorAll(".xterm-rows > div") ?? [])];
  const meant = game.screen();
  // A tile and its marks stand for the two letters under them.
  const inLetters = (row: Element, y: number): string =>
    row.textContent
      .replace(/[\u{100000}-\u{107fff}][\u{108000}-\u{10ffff}]*/gu, "\ufffc\ufffc")
      .replace(/\ufffc/g, (_, x: number) => meant[y]?.[x] ?? " ");
  return [tidy(rows.map(inLetters)), tidy(meant)];
}

/** One <rushlight-game> on a page. */
export class GameOnPage {
  readonly element: Locator;

  constructor(
    readonly page: Page,
    readonly index = 0,
  ) {
    this.element = page.locator("rushlight-game").nth(index);
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.ready();
  }

  /** Opens a page of someone else's, with the script and `body` in it. */
  async embed(body: string): Promise<void> {
    const head = '<meta charset="utf-8"><link rel="icon" href="data:,">';
    const script = '<script type="module" src="/rushlight.js"></script>';
    await this.page.route("**/blog/post", (route) =>
      route.fulfill({ contentType: "text/html", body: `<!doctype html>${head}${script}${body}` }),
    );
    await this.open("blog/post");
  }

  /** Calls `use` on the element, in one trip to the browser where a locator takes several. */
  call<Value, Given>(
    use: (game: RushlightGame, given: Given) => Value,
    given?: Given,
  ): Promise<Awaited<Value>> {
    const game = `document.querySelectorAll("rushlight-game")[${this.index}]`;
    return this.page.evaluate(`(${use})(${game}, ${JSON.stringify(given)})`);
  }

  ready(): Promise<void> {
    return this.call((game) => game.ready);
  }

  view(): Promise<View> {
    return this.call((game) => game.view() as View);
  }

  screen(): Promise<string[]> {
    return this.call((game) => game.screen());
  }

  act(...commands: Command[]): Promise<void> {
    return this.call((game, commands) => {
      for (const command of commands) game.act(command);
    }, commands);
  }

  hash(): Promise<unknown> {
    return this.call((game) => game.act({ do: "hash" }));
  }

  exportData(): Promise<string> {
    return this.call((game) => game.exportData());
  }

  importData(text: string): Promise<string> {
    return this.call((game, text) => game.importData(text), text);
  }

  /** The words on the screen, without its frames and line breaks. */
  async words(): Promise<string> {
    return (await this.screen()).join(" ").replace(/[\s\u2500-\u257f]+/g, " ");
  }

  async says(words: RegExp): Promise<void> {
    await expect.poll(() => this.words(), SOON).toMatch(words);
  }

  /** So that what follows is quick, however slow the machine. */
  stopTheClock(): Promise<void> {
    return this.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
  }

  /** As far as the game can tell, the player takes this long before the next key or tap. */
  pause(milliseconds = 1000): Promise<void> {
    return this.page.evaluate((skipped) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + skipped;
    }, milliseconds);
  }

  /** On its first floor, past the choices of calling and house. */
  async openHeist(): Promise<void> {
    await this.open("?mode=heist&seed=3&calling=cutpurse");
    await this.act({ do: "answer", yes: false });
    await this.act({ do: "descend" }); // It is refused, but closes the notice of the house's rule.
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Goes down a menu to the choice that has this caption, and takes it. */
  async choose(caption: string): Promise<void> {
    await expect(async () => {
      await this.press("ArrowDown");
      expect(await this.words()).toContain(caption);
    }).toPass({ intervals: [0], timeout: 15_000 });
    await this.press("Enter");
  }

  /** The same, from the title screen, for a choice that is under More. */
  async chooseFromMore(caption: string): Promise<void> {
    await this.choose("Scores, history");
    await this.choose(caption);
  }

  /** From the title screen, for the mode in that row of the list. */
  async askForABot(row = 0): Promise<void> {
    await this.element.focus();
    await this.chooseFromMore("See a careful player");
    await this.press(...Array<string>(row).fill("ArrowDown"), "Enter");
  }

  /** Waits until the page shows just what the core says is on the screen, and returns that. */
  async shown(): Promise<string> {
    let drawn = "";
    await expect(async () => {
      const [rows, screen] = await this.call(drawnAndMeant);
      expect(rows).toBe(screen);
      drawn = rows;
    }).toPass({ ...SOON, timeout: 15_000 });
    return drawn;
  }
}

/** Leaves a request unanswered. The function returned waits for it, so the test can answer. */
export async function holdRequest(page: Page, url: string): Promise<() => Promise<Route>> {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => {
    hold = resolve;
  });
  await page.route(url, (route) => hold(route));
  return () => held;
}

/** xterm.js says this when an idle task is held up. It tells of the machine, not of the game. */
const SLOW_MACHINE = /^task queue exceeded allotted deadline by \d+ms$/;

interface TestFixtures {
  game: GameOnPage;
  /** Starts a server, which stops when the test ends. */
  startHost(options?: HostOptions): Promise<Host>;
  /** A test fails if any are left here, so one that expects some takes them out. */
  consoleErrors: string[];
}

export const test = base.extend<TestFixtures, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer("--port", "0");
      await use(server.address);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  game: ({ page }, use) => use(new GameOnPage(page)),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  startHost: async ({}, use) => {
    const hosts: Host[] = [];
    await use(async (options = {}) => {
      const host = new Host(options);
      hosts.push(host);
      await host.start();
      return host;
    });
    for (const host of hosts) host.stop();
  },
  consoleErrors: [
    // It needs startHost only to end first, as the page would tell of a server that has gone.
    async ({ page, startHost: _ }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(`uncaught: ${error.message}`));
      page.on("console", (message) => {
        if (SLOW_MACHINE.test(message.text())) return;
        if (["error", "warning"].includes(message.type())) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
