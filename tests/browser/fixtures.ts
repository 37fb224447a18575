import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Command, RushlightGame, View } from "rushlight";
import { startServer } from "../node/support/server.js";

/** One <rushlight-game> on a page. */
export class GameOnPage {
  readonly element: Locator;

  constructor(
    readonly page: Page,
    index = 0,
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

  ready(): Promise<void> {
    return this.element.evaluate((game: RushlightGame) => game.ready);
  }

  view(): Promise<View> {
    return this.element.evaluate((game: RushlightGame) => game.view() as View);
  }

  screen(): Promise<string[]> {
    return this.element.evaluate((game: RushlightGame) => game.screen());
  }

  async act(...commands: Command[]): Promise<void> {
    await this.element.evaluate((game: RushlightGame, commands) => {
      for (const command of commands) game.act(command);
    }, commands);
  }

  hash(): Promise<unknown> {
    return this.element.evaluate((game: RushlightGame) => game.act({ do: "hash" }));
  }

  exportData(): Promise<string> {
    return this.element.evaluate((game: RushlightGame) => game.exportData());
  }

  importData(text: string): Promise<string> {
    return this.element.evaluate((game: RushlightGame, text) => game.importData(text), text);
  }

  /** The words on the screen, without its frames and line breaks. */
  async words(): Promise<string> {
    return (await this.screen()).join(" ").replace(/[\s\u2500-\u257f]+/g, " ");
  }

  async says(words: RegExp): Promise<void> {
    await expect.poll(() => this.words()).toMatch(words);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** From the title screen, for the mode in that row of the list. */
  async askForABot(row = 0): Promise<void> {
    await this.element.focus();
    await expect(async () => {
      await this.press("ArrowDown");
      expect(await this.words()).toContain("See a careful player");
    }).toPass({ intervals: [0], timeout: 15_000 });
    await this.press("Enter", ...Array<string>(row).fill("ArrowDown"), "Enter");
  }

  /** Waits until the page shows just what the core says is on the screen, and returns that. */
  async shown(): Promise<string> {
    const tidy = (rows: string[]): string =>
      rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd()).join("\n");
    let drawn = "";
    await expect(async () => {
      drawn = tidy(await this.element.locator(".xterm-rows > div").allTextContents());
      expect(drawn).toBe(tidy(await this.screen()));
    }).toPass({ timeout: 15_000 });
    return drawn;
  }
}

interface TestFixtures {
  game: GameOnPage;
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
  consoleErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(`uncaught: ${error.message}`));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
