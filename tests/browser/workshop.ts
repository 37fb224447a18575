// The editor, as an author uses it.
import { readFile } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { Camera } from "../../web/src/editor/map/camera.js";
import { test as base, expect, GameOnPage, SOON } from "./fixtures.js";

/** Made apart from the product, as the docs describe it. */
export const dataOf = (text: string | Buffer): string => deflateRawSync(text).toString("base64url");

/** The element is off the page until the link has been read. */
export async function gameOn(page: Page): Promise<GameOnPage> {
  await page.locator(".xterm-rows").waitFor();
  const game = new GameOnPage(page);
  await game.ready();
  return game;
}

type At = [x: number, y: number];

export class Editor {
  readonly game: GameOnPage;
  readonly #camera = new Camera();

  constructor(readonly page: Page) {
    this.game = new GameOnPage(page);
  }

  async open(text?: string, address = "editor.html"): Promise<void> {
    await this.page.goto(text === undefined ? address : `${address}#level=${dataOf(text)}`);
    await this.ready();
  }

  ready(): Promise<void> {
    return expect(this.page.locator("#loading")).toHaveCount(0);
  }

  saved(): Promise<void> {
    return expect(this.page.locator("#saved")).toHaveText("Saved");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  get lines(): Locator {
    return this.page.locator(".cm-line");
  }

  /** Of a text that is short enough to be all on the page. */
  async text(): Promise<string> {
    return (await this.lines.allTextContents()).join("\n");
  }

  hasText(text: string): Promise<void> {
    return expect.poll(() => this.text(), SOON).toBe(text);
  }

  async typeAfter(line: string, text: string): Promise<void> {
    await this.lines.filter({ hasText: line }).first().click();
    await this.page.keyboard.press("End");
    await this.page.keyboard.type(text);
  }

  /** Shows the whole picture, which has this size. Cells are counted from its corner as it is now. */
  async frame(width: number, height: number): Promise<void> {
    await this.click("Show the whole map");
    const room = await this.page
      .locator("#easel")
      .evaluate((canvas) => ({ width: canvas.clientWidth, height: canvas.clientHeight }));
    this.#camera.fit({ width, height }, room);
  }

  async pointOn([x, y]: At): Promise<{ x: number; y: number }> {
    const box = await this.page.locator("#easel").boundingBox();
    const middle = this.#camera.cornerOf({ x: x + 0.5, y: y + 0.5 });
    return { x: (box?.x ?? 0) + middle.x, y: (box?.y ?? 0) + middle.y };
  }

  async drag(from: At, to = from): Promise<void> {
    const [start, end] = [await this.pointOn(from), await this.pointOn(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** What a button has put in its dialog. */
  async shared(button: string): Promise<string> {
    await this.click(button);
    await expect(this.page.locator("#shared")).toBeVisible();
    const text = await this.page.locator("#shared-text").inputValue();
    await this.page.keyboard.press("Escape");
    return text;
  }

  async download(button: string): Promise<{ name: string; text: string }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }
}

export const test = base.extend<{ editor: Editor }>({
  editor: ({ page }, use) => use(new Editor(page)),
});

export { expect };
