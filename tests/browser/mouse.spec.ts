import { expect, type GameOnPage, test } from "./fixtures.js";

/** Clicks the first cell of `words`, or the one `columns` to its right. */
async function click(game: GameOnPage, words: string, columns = 0): Promise<void> {
  await game.says(new RegExp(words));
  const rows = await game.screen();
  const y = rows.findIndex((row) => row.includes(words));
  const row = rows[y] ?? "";
  const grid = await game.element.locator(".xterm-screen").boundingBox();
  if (!grid) throw new Error("the terminal is not shown");
  await game.pause();
  await game.page.mouse.click(
    grid.x + ((row.indexOf(words) + columns + 0.5) * grid.width) / row.length,
    grid.y + ((y + 0.5) * grid.height) / rows.length,
  );
}

test("clicks choose a menu row and travel, even on a scaled page", async ({ game }) => {
  await game.embed(`<rushlight-game autofocus style="scale: 0.7"><script type="text/plain">
##########
#@......>#
##########
</script></rushlight-game>`);
  await click(game, "commands");
  await click(game, "Wait a turn");
  await expect.poll(async () => (await game.view()).turn).toBe(1);

  await click(game, "@ ·", 6); // A small level has two columns to a cell.
  await expect.poll(async () => (await game.view()).hero.x).toBe(4);
});
