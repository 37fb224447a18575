// Where drafts come from, and how they are kept.
import { readFile } from "node:fs/promises";
import { Editor, expect, gameOn, test } from "./workshop.js";

const SMALL = "title: Small\n#@.>#\n";

test("a draft saves itself, and starting another keeps it", async ({ editor, page }) => {
  await editor.open(SMALL);
  await editor.typeAfter("title:", " Hours");
  await expect(page).toHaveTitle(/^Small Hours/);
  await editor.saved();
  await page.reload();
  await editor.hasText("title: Small Hours\n#@.>#\n");

  await editor.click("New or open", /^High Water/);
  await expect(page).toHaveTitle(/^High Water/);
  const example = await readFile("examples/adventures/high-water.txt", "utf8");
  expect(await editor.download("Text file")).toEqual({ name: "high-water.txt", text: example });
  await editor.click("New or open", "crypts");
  await expect(page.locator("#level")).toHaveText("1. The Crypts");
  await expect(page.locator("#verdict")).toHaveText("No mistakes");

  page.once("dialog", (dialog) => dialog.accept());
  await editor.click("New or open", "Delete High Water");
  await expect(page.locator("#draft-list li")).toHaveCount(2);
  await editor.click(/^Small Hours/);
  await editor.hasText("title: Small Hours\n#@.>#\n");
});

test("a file is opened however it was saved, and one that is not text is refused", async ({
  editor,
  page,
}) => {
  const give = async (buffer: Buffer): Promise<void> => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      editor.click("New or open", /^A file/),
    ]);
    await chooser.setFiles({ name: "cave.txt", mimeType: "text/plain", buffer });
  };
  await editor.open();
  await give(Buffer.from("\ufefftitle: Café\r\n#@>#\r\n", "utf16le"));
  await editor.hasText("title: Café\n#@>#\n");
  await give(Buffer.from("{\\rtf1 #@>#}"));
  await expect(page.locator("#notice")).toContainText("rich text");
  await editor.hasText("title: Café\n#@>#\n");
});

test("two tabs on one draft follow each other", async ({ editor, context }) => {
  await editor.open(SMALL);
  await editor.saved();
  const other = new Editor(await context.newPage());
  await other.open();
  await other.typeAfter("title:", " one");
  await editor.hasText("title: Small one\n#@.>#\n");
  await other.page.waitForFunction(() => document.title.startsWith("Small one"));
  await editor.typeAfter("title:", " two");
  await other.hasText("title: Small one two\n#@.>#\n");
});

test("a draft that one tab deletes is put back by another that has it open", async ({
  editor,
  context,
  page,
}) => {
  await editor.open(SMALL);
  await editor.saved();
  const other = new Editor(await context.newPage());
  await other.open("title: Other\n#@>#\n");
  other.page.once("dialog", (dialog) => dialog.accept());
  await other.click("New or open", "Delete Small");
  await expect(async () => {
    await page.keyboard.press("Escape");
    await editor.click("New or open");
    expect(await page.locator("#draft-list b").allTextContents()).toEqual(["Small", "Other"]);
  }).toPass();
});

test("if both change it before either hears, both versions are kept", async ({
  editor,
  context,
  page,
}) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await editor.open(SMALL);
  await editor.saved();
  const other = new Editor(await context.newPage());
  await other.open();
  await other.typeAfter("title:", " one");
  await expect(other.page).toHaveTitle(/^Small one/);
  await other.saved();
  await editor.typeAfter("title:", " two");
  await expect(page).toHaveTitle(/^Small two/);
  await editor.saved();
  await editor.click("New or open");
  await expect(page.locator("#draft-list b")).toHaveText(["Small two", "Small one"]);
});

test("where nothing can be stored it says so, and the work can still be taken away", async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("storage is forbidden", "SecurityError");
    };
  });
  await editor.open(SMALL);
  await expect(page.locator("#saved")).toHaveText("Not saved");
  await expect(page.locator("#notice")).toContainText("storage is forbidden");
  expect((await editor.download("Text file")).text).toBe(SMALL);
});

test("after one visit it all works offline", async ({ editor, game, page, startHost }) => {
  const host = await startHost();
  const isKept = (worker: string) =>
    expect
      .poll(() =>
        page.evaluate(async () => {
          const { active } = (await navigator.serviceWorker.getRegistration()) ?? {};
          return active?.state === "activated" && active.scriptURL.split("/").at(-1);
        }),
      )
      .toBe(worker);
  await game.open(host.url());
  await isKept("rushlight-offline.js");
  await editor.open(SMALL, host.url("editor.html"));
  await isKept("editor-offline.js");

  host.reachable = false;
  await page.reload();
  await editor.hasText(SMALL);
  expect((await editor.download("HTML file")).text).toContain("<title>Small</title>");
  await page.goto(await editor.shared("Share link"));
  await (await gameOn(page)).says(/Small/);
});

test("a draft and a link that 0.2 made still open", async ({ editor, page }) => {
  const release = "tests/fixtures/releases/v0_2";
  const draft = JSON.parse(await readFile(`${release}/draft.json`, "utf8"));
  await page.route("**/favicon.ico", (route) => route.fulfill());
  await page.goto("third-party-notices.txt");
  await page.evaluate(async (stored) => {
    const request = indexedDB.open("rushlight-workshop", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("drafts", { keyPath: "id" }).put(stored);
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, draft);
  await editor.open();
  await editor.hasText(draft.text);
  await editor.saved();

  await page.goto((await readFile(`${release}/level.url`, "utf8")).trim());
  await (await gameOn(page)).says(/Two Rooms/);
});
