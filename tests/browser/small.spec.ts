// Phones, and boxes of odd shapes.
import { readdirSync, readFileSync } from "node:fs";
import type { RushlightGame } from "rushlight";
import { RELEASE } from "../node/support/classics.js";
import { expect, type GameOnPage, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const PAGE = '<meta name="viewport" content="width=device-width"><body style="margin: 0">';
const BOXES = [
  [280, 480],
  [320, 420],
  [360, 300],
  [360, 595],
  [400, 240],
  [480, 320],
  [523, 260],
  [595, 360],
  [620, 200],
  [800, 280],
  [800, 300],
  [768, 1024],
];

/** Runs in the page. Names each control that is cut, by its box or by its own edge, at each size. */
function cutControls(game: RushlightGame, boxes: number[][]): string[] {
  const controls = [...(game.shadowRoot?.querySelectorAll(".touch :is(button, input)") ?? [])];
  if (controls.length === 0) return ["there are none"];
  const within = (inner: DOMRect, outer: DOMRect): boolean =>
    inner.left >= outer.left - 0.5 &&
    inner.top >= outer.top - 0.5 &&
    inner.right <= outer.right + 0.5 &&
    inner.bottom <= outer.bottom + 0.5;
  const isWhole = (control: Element): boolean => {
    const box = control.getBoundingClientRect();
    const label = document.createRange();
    label.selectNodeContents(control);
    return (
      Math.min(box.width, box.height) >= 24 &&
      within(box, game.getBoundingClientRect()) &&
      within(box, (control.parentElement as Element).getBoundingClientRect()) &&
      (!control.textContent || within(label.getBoundingClientRect(), box))
    );
  };
  return boxes.flatMap(([width, height]) => {
    Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
    return controls
      .filter((control) => !isWhole(control))
      .map((control) => `${control.textContent} at ${width}x${height}`);
  });
}

async function watch(game: GameOnPage): Promise<void> {
  const file = readdirSync(`${RELEASE}/recordings`).find((name) => name.includes("descent"));
  const body = readFileSync(`${RELEASE}/recordings/${file}`, "utf8");
  await game.page.route("**/run.cast", (route) => route.fulfill({ body }));
  await game.embed(`${PAGE}<rushlight-game replay-src="run.cast"></rushlight-game>`);
}

test("every button is whole, in a box of any shape", async ({ game }) => {
  const level =
    "<script type='text/plain'>O: orc, resting\n!: potion of healing\n\n@!>..O</script>";
  await game.embed(`${PAGE}<rushlight-game autofocus>${level}</rushlight-game>`);
  const steps = {
    playing: ["l", "d", "Enter"],
    typing: ["c", "Enter"],
    asking: ["Escape", "Q"],
  };
  for (const [name, keys] of Object.entries(steps)) {
    await game.press(...keys);
    expect(await game.call(cutControls, BOXES), name).toEqual([]);
  }
  await game.act({ do: "quit" });
  expect(await game.call(cutControls, BOXES), "ending").toEqual([]);
  await watch(game);
  expect(await game.call(cutControls, BOXES), "watching").toEqual([]);
});

for (const [width, height] of [
  [360, 640],
  [320, 568],
  [640, 360],
] as const) {
  test(`Arena is whole at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("?mode=arena&seed=3");
    const rows = (await game.shown()).split("\n");
    expect(rows.filter((row) => /^ *#.*#$/.test(row))).toHaveLength(20);
  });
}

test("a recording has its status on a phone, and its speed is changed by a tap", async ({
  game,
}) => {
  await watch(game);
  await game.says(/HP ?\d+\/\d+ .* seen \d+/);
  await game.element.getByRole("button", { name: "Faster" }).tap();
  await game.says(/Replay ×2/);
});
