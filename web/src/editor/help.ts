// The help's list of every word, which is what `rushlight names` prints.
import type { NameGroup } from "../core/workshop.js";
import { byId, make } from "./dom.js";

function foldOf({ heading, usage, names }: NameGroup): HTMLElement {
  const terms = names.flatMap(({ word, meaning }) => [
    make("dt", {}, word),
    make("dd", {}, meaning),
  ]);
  const summary = make("summary", {}, heading, make("span", {}, usage && ` ${usage}`));
  return make("details", {}, summary, make("dl", {}, ...terms));
}

export function setUpHelp(names: NameGroup[]): void {
  byId("help").addEventListener("click", () => {
    if (!byId("words").hasChildNodes()) byId("words").append(...names.map(foldOf));
    byId<HTMLDialogElement>("guide").showModal();
  });
}
