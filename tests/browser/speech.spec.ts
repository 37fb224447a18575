import { expect, test } from "./fixtures.js";

test("a screen reader gets sentences in a bounded log, and not the map", async ({ game }) => {
  await game.embed('<rushlight-game mode="tutorial" autofocus></rushlight-game>');
  const log = game.element.getByRole("log");
  await expect(log).toContainText("The sign says");
  await expect(game.element.getByRole("textbox", { name: /Rushlight/ })).toBeFocused();

  await game.press("ArrowRight", "(");
  await expect(log.locator("p").last()).toHaveText("Stairs down: 21 east.");
  await game.shown();
  expect(await game.element.ariaSnapshot()).not.toMatch(/[@$>·]/);

  for (let visit = 0; visit < 6; visit++) await game.press("?", "Enter");
  await expect(log.locator("p")).toHaveCount(200);
});
