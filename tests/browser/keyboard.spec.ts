import { createGame, type Direction } from "rushlight/engine";
import { expect, type GameOnPage, test } from "./fixtures.js";

const EMBED = '<rushlight-game seed="42" autofocus></rushlight-game><input id="after">';

/** Sends what another system's keyboard would. Returns whether the game took the key. */
function send(game: GameOnPage, key: KeyboardEventInit): Promise<boolean> {
  return game.element.locator("textarea").evaluate((target, init) => {
    const options = { ...init, bubbles: true, composed: true, cancelable: true };
    return !target.dispatchEvent(new KeyboardEvent("keydown", options));
  }, key);
}

test.beforeEach(({ game }) => game.embed(EMBED));

test("the browser keeps its shortcuts, and Tab leaves", async ({ game, page }) => {
  const shortcuts = [
    { key: "F5" },
    { key: "F12" },
    { key: "l", ctrlKey: true },
    { key: "l", metaKey: true },
    { key: "h", code: "KeyH", ctrlKey: true, altKey: true },
    { key: "р", code: "KeyH", ctrlKey: true, altKey: true },
    { key: "ArrowLeft", altKey: true },
  ];
  const before = await game.view();
  for (const shortcut of shortcuts) expect(await send(game, shortcut)).toBe(false);
  expect(await game.view()).toEqual(before);

  await game.press("Tab");
  await expect(page.locator("#after")).toBeFocused();
  await game.press(".");
  expect(await game.view()).toEqual(before);
});

test("the numpad moves and waits with NumLock on or off", async ({ game }) => {
  const pad: [digit: number, name: string, dir?: Direction][] = [
    [1, "End", "sw"],
    [9, "PageUp", "ne"],
    [2, "ArrowDown", "s"],
    [8, "ArrowUp", "n"],
    [3, "PageDown", "se"],
    [7, "Home", "nw"],
    [4, "ArrowLeft", "w"],
    [6, "ArrowRight", "e"],
    [5, "Unidentified"],
  ];
  const engine = await createGame({ seed: 42 });
  for (const [digit, name, dir] of pad) {
    for (const key of [String(digit), name]) {
      await send(game, { key, code: `Numpad${digit}` });
      expect(await game.view()).toEqual(engine.act(dir ? { do: "move", dir } : { do: "wait" }));
    }
  }
});

test("AltGr types, and neither it nor a dead key loses the next arrow", async ({ game }) => {
  const engine = await createGame({ seed: 42 });
  await send(game, { key: ".", ctrlKey: true, altKey: true, modifierAltGraph: true });
  expect(await game.view()).toEqual(engine.act({ do: "wait" }));

  for (const key of ["AltGraph", "Dead"]) {
    await send(game, { key });
    await game.press("ArrowLeft");
    expect(await game.view()).toEqual(engine.act({ do: "move", dir: "w" }));
  }
});

test("a non-Latin or dead key acts as the US key in its place", async ({ game }) => {
  const engine = await createGame({ seed: 42 });
  await send(game, { key: "η", code: "KeyH" });
  expect(await game.view()).toEqual(engine.act({ do: "move", dir: "w" }));
  await send(game, { key: "ץ", code: "Period" });
  expect(await game.view()).toEqual(engine.act({ do: "wait" }));
  await send(game, { key: "Dead", code: "Semicolon" });
  await game.says(/Look/);
});

test("Caps Lock, an IME and any layout leave commands in their places", async ({ game }) => {
  const engine = await createGame({ seed: 42 });
  const keys: [KeyboardEventInit, Direction][] = [
    [{ key: "H", code: "KeyH", modifierCapsLock: true }, "w"],
    [{ key: "Process", code: "KeyL" }, "e"],
    [{ key: "لا", code: "KeyB" }, "sw"],
    [{ key: "'", code: "KeyU" }, "ne"],
  ];
  for (const [key, dir] of keys) {
    await send(game, key);
    expect(await game.view(), key.key).toEqual(engine.act({ do: "move", dir }));
  }
  await expect(game.element.locator("textarea")).not.toBeEditable();
});

test("a held key does not answer what it opens, but a second press does", async ({
  game,
  page,
}) => {
  const { pack } = await game.view();
  for (let repeat = 0; repeat < 3; ++repeat) await page.keyboard.down("d");
  await page.keyboard.up("d");
  await game.says(/Drop what/);
  await game.press("d");
  expect((await game.view()).pack).toHaveLength(pack.length - 1);
});

test("a text field gets non-Latin letters, and leaves dead keys to compose", async ({ game }) => {
  await game.embed("<rushlight-game autofocus></rushlight-game>");
  await game.press("ArrowDown", "ArrowRight", "Enter", "ArrowDown", "ArrowDown");
  await game.says(/> Play a seed/);
  await game.press("Enter", "Enter");
  await game.says(/Enter done/);
  expect(await send(game, { key: "Dead", code: "Semicolon" })).toBe(false);
  await send(game, { key: "η", code: "KeyH" });
  await game.says(/: η /);
});

test("the game's keys do not reach the page", async ({ game, page }) => {
  const heard = await page.evaluateHandle(() => {
    const keys: string[] = [];
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      document.addEventListener(type, (event) => keys.push(event.key));
    }
    return keys;
  });
  await game.press("Z", " ", "ArrowDown", "j", "F2");
  expect(await heard.jsonValue()).toEqual(["F2", "F2"]);
});

test("pasted text goes into a text field, and is never played", async ({ game }) => {
  await game.shown();
  const paste = (): Promise<void> =>
    game.element.locator("textarea").evaluate((target) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "....\n");
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
  await game.press("O", "ArrowUp", "Enter");
  await paste();
  await game.says(/: \.{4} /);
  await game.press("Escape", "Backspace");
  await paste();
  await game.press(".");
  expect((await game.view()).turn).toBe(1);
});
