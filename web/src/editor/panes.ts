// A narrow screen shows one pane at a time. A wide one shows all three, and can fold the map away.
import { byId, pressOnly } from "./dom.js";

export type Pane = "text" | "map" | "game";

const tabs = document.querySelectorAll<HTMLElement>("nav [data-pane]");

export function showPane(pane: Pane): void {
  document.body.dataset.pane = pane;
  pressOnly(tabs, (tab) => tab.getAttribute("data-pane") === pane);
}

export function setUpPanes(): void {
  for (const tab of tabs) tab.addEventListener("click", () => showPane(tab.dataset.pane as Pane));
  showPane("map");

  const enlargers = document.querySelectorAll<HTMLElement>("[data-enlarges]");
  const { dataset } = document.body;
  for (const button of enlargers) {
    button.addEventListener("click", () => {
      dataset.large = dataset.large === button.dataset.enlarges ? "" : button.dataset.enlarges;
      pressOnly(enlargers, (one) => one.getAttribute("data-enlarges") === dataset.large);
    });
  }

  for (const id of ["tools", "additions"])
    byId(id).addEventListener("click", () => byId(id).togglePopover(false));
  // A click outside a dialog lands on the dialog itself, and one inside on what it holds.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  }
}
