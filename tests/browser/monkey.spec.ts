// Seeded nonsense, in the editor and in links.
import { readFile } from "node:fs/promises";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { Dice } from "../node/support/dice.js";
import { expect, test } from "./workshop.js";

const ROUNDS = Number(process.env.RUSHLIGHT_FUZZ_ROUNDS ?? 150);

const KEYS = [..."#@.x: =>é", "Enter", "Backspace", "Delete", "ArrowUp", "Control+z", "Control+y"];
const BUTTONS =
  "[data-tool], [data-add], #groups button, #swatches button, #zoom button, nav button, #add, #play-level";

test("random keys, strokes and resizes break nothing in the editor, and lose nothing", async ({
  editor,
  page,
}) => {
  test.setTimeout(ROUNDS * 1000);
  const dice = new Dice(ROUNDS);
  const text = await readFile("examples/the-miser.txt", "utf8");
  await editor.open(text);
  let size = { width: 1280, height: 720 };
  const somewhere = (): [number, number] => [
    dice.below(size.width),
    50 + dice.below(size.height - 50),
  ];
  const deeds = [
    () => page.keyboard.type(dice.pick(KEYS.slice(0, 9))),
    () => page.keyboard.press(dice.pick(KEYS.slice(9))),
    async () => {
      await page.mouse.move(...somewhere());
      await page.mouse.down();
      await page.mouse.move(...somewhere());
      await page.mouse.up();
    },
    () =>
      page.locator(BUTTONS).evaluateAll((buttons, roll) => {
        const shown = buttons.filter((button) => button.checkVisibility()) as HTMLElement[];
        shown[roll % shown.length]?.click();
      }, dice.below(1000)),
  ];
  for (let round = 0; round < ROUNDS; round++) {
    await dice.pick(deeds)();
    if (round % 25 < 24) continue;
    size = { width: 320 + dice.below(1000), height: 360 + dice.below(400) };
    await page.setViewportSize(size);
  }

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.keyboard.press("Escape");
  const written = (await editor.download("Text file")).text;
  expect(written).not.toBe(text);
  await editor.saved();
  await page.reload();
  await editor.ready();
  expect((await editor.download("Text file")).text).toBe(written);
});

test("a mangled link gives just what zlib makes of it, or is called damaged", async ({ page }) => {
  const dice = new Dice(ROUNDS);
  const whole = deflateRawSync(await readFile("examples/the-miser.txt"));
  const mangled = Array.from({ length: ROUNDS * 4 }, () => {
    const bytes = Buffer.from(whole);
    for (let flips = dice.below(3); flips > 0; flips--)
      bytes[dice.below(bytes.length)] ^= 1 << dice.below(8);
    return dice.below(3) > 0 ? bytes : bytes.subarray(0, dice.below(bytes.length));
  });
  const { outputFiles } = await build({
    entryPoints: ["web/src/link.ts"],
    bundle: true,
    globalName: "link",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  const results: { text?: string; error?: string }[] = await page.evaluate(
    `Promise.all(${JSON.stringify(mangled.map((bytes) => bytes.toString("base64url")))}.map((data) =>
      link.textOf({ kind: "level", data }).then((text) => ({ text }), (e) => ({ error: e.message }))))`,
  );

  for (const [index, { text, error }] of results.entries()) {
    if (error) expect(error).toContain("cut short or damaged");
    else expect(text).toBe(inflateRawSync(mangled[index]).toString());
  }
  const refused = results.filter(({ error }) => error).length;
  expect(refused).toBeGreaterThan(ROUNDS);
  expect(refused).toBeLessThan(results.length);
});
