// The help's list of every word, which is what `rushlight names` prints.
import type { NameGroup } from "../core/workshop.js";
import { byId, make } from "./dom.js";

/** Nothing, if none of its words has what is sought. */
function foldOf({ heading, usage, names }: NameGroup, sought: string): HTMLElement[] {
  const terms = names
    .filter(({ word, meaning }) => `${heading} ${word} ${meaning}`.toLowerCase().includes(sought))
    .flatMap(({ word, meaning }) => [make("dt", {}, word), make("dd", {}, meaning)]);
  const summary = make("summary", {}, heading, make("span", {}, usage && ` ${usage}`));
  const fold = make("details", { open: sought !== "" }, summary, make("dl", {}, ...terms));
  return terms.length > 0 ? [fold] : [];
}

export function setUpHelp(names: NameGroup[]): void {
  const search = byId<HTMLInputElement>("word-search");
  const list = (): void => {
    const folds = names.flatMap((group) => foldOf(group, search.value.trim().toLowerCase()));
    byId("words").replaceChildren(...(folds.length > 0 ? folds : ["No word is like that."]));
  };
  search.addEventListener("input", list);
  byId("help").addEventListener("click", () => {
    list();
    byId<HTMLDialogElement>("guide").showModal();
  });
}
