// Offers the words that could come next. They are all the core's.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { NameGroup, Outline } from "../../core/workshop.js";
import { isInPicture } from "./highlight.js";
import { outlineField, sectionAt } from "./outline.js";

type Name = NameGroup["names"][number];

const LEGEND = "x";
const KEYS_OF_KINDS = [LEGEND, "pack", "carries", "launcher", "lays", "looses"];
const OWN_WORDS = /\b(say|show|fail|sign) /i;

/** Without what the author is to fill in: "give ITEMS" is "give ". */
const stemOf = (word: string): string => word.replace(/(\b[A-Z]+\b|\[|\S+\|).*/, "");

const option = ({ word, meaning }: Name, apply = stemOf(word)): Completion => ({
  label: apply.replace(/[\s:=]+$/, ""),
  displayLabel: word,
  detail: meaning,
  apply,
});

/** A key with only two values opens its meaning with them: "lit or dark". */
function valuesOf(key: Name | undefined): Name[] {
  const [, ...values] = /^([a-z]+) or ([a-z]+)(?::|$)/.exec(key?.meaning ?? "") ?? [];
  return values.map((word) => ({ word, meaning: "" }));
}

/** A kind can only be like one of its own sort. */
const GROUP_OF_SORT: Record<string, string> = {
  monster: "Monsters",
  person: "Monsters",
  item: "Items",
  trap: "Traps",
};

function kindsFor(sort: string, { palette }: Outline): Completion[] {
  const kinds = palette.filter(({ group }) => group === GROUP_OF_SORT[sort]);
  return kinds.map(({ name, description }) => ({ label: name, detail: description }));
}

function thingsIn({ palette, sections }: Outline): Completion[] {
  const things = new Map<string, string>();
  for (const { name, group, symbol } of palette) if (symbol !== "@") things.set(name, group);
  for (const { name, sort } of sections) if (name) things.set(name, sort);
  return Array.from(things, ([label, sort]) => ({ label, detail: sort.toLowerCase() }));
}

export class Completer {
  readonly #groups: NameGroup[];

  constructor(groups: NameGroup[]) {
    this.#groups = groups;
  }

  complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, view } = context;
    const outline = state.field(outlineField);
    if (!outline || (view && isInPicture(view, pos))) return null;
    const before = state.sliceDoc(state.doc.lineAt(pos).from, pos).trimStart();
    const sort = sectionAt(state, pos)?.sort ?? "header";
    const keys = this.#after(sort);

    const [, label, value = ""] = /^(\S|[a-z ]+): (.*)$/iu.exec(before) ?? [];
    const key = label?.toLowerCase();
    let [typed, options] = this.#startsOfLine(before, keys, context.explicit);
    if (key === "like" || key === "tile") [typed, options] = [value, kindsFor(sort, outline)];
    else if (key)
      [typed, options] = this.#values([...key].length === 1 ? LEGEND : key, value, keys, outline);
    // Enter must be free to end a line that is already whole.
    const isWhole = options.some(({ label, apply = label }) => apply === typed && label === typed);
    if (options.length === 0 || (isWhole && !context.explicit)) return null;
    return { from: pos - typed.length, options };
  }

  #after(word: string): Name[] {
    return this.#groups
      .filter(({ follows }) => follows.includes(word))
      .flatMap(({ names }) => names);
  }

  #startsOfLine(before: string, keys: Name[], isAsked: boolean): [string, Completion[]] {
    const [, sort] = /^==+ ?([a-z]*)$/i.exec(before) ?? [];
    if (sort !== undefined) {
      const headings = this.#after("==").map((name) => option(name, `== ${name.word}: `));
      return [before, headings];
    }
    const isKey = /^[a-z][a-z ]+$/.test(before) || (isAsked && /^[a-z]?$/.test(before));
    const fitting = keys.filter(({ word }) => isKey && word.startsWith(before));
    return [before, fitting.map((name) => option(name, `${name.word}: `))];
  }

  #values(key: string, value: string, keys: Name[], outline: Outline): [string, Completion[]] {
    const starters = [...this.#after(key), ...valuesOf(keys.find(({ word }) => word === key))];
    const takesThings = KEYS_OF_KINDS.includes(key);
    if (OWN_WORDS.test(value) || (starters.length === 0 && !takesThings)) return ["", []];

    const part = value.replace(/^.*,/, "").replace(/^\s*(not )?/, "");
    const verb = starters
      .map(({ word }) => stemOf(word))
      .filter((stem) => stem.endsWith(" ") && part.startsWith(stem))
      .sort((a, b) => b.length - a.length)[0];
    const rest = part.slice(verb?.length ?? 0).replace(/^[+\d]+ /, "");
    // One symbol of the picture is no name.
    if (verb && [...rest].length === 1) return ["", []];
    const words = (verb ? this.#after(verb.trim()) : starters).filter(({ word }) => stemOf(word));
    const hasThings = verb ? words.length === 0 && rest !== "" : takesThings;
    return [rest, [...words.map((name) => option(name)), ...(hasThings ? thingsIn(outline) : [])]];
  }
}
