// Colours the text by what the core took each line for.
import { type Extension, type Range, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import type { Outline, Section } from "../../core/workshop.js";
import { offsetOf, setOutline } from "./outline.js";

const heading = Decoration.line({ class: "heading" });
const keyName = Decoration.mark({ class: "key" });
const remark = Decoration.mark({ class: "remark" });

/** By symbol. A row's decoration carries them, so they follow it through edits. */
type Inks = Map<string, Decoration>;

function inksOf({ symbols }: Section): Inks {
  const inks: Inks = new Map();
  for (const { symbol, ink, isWall } of symbols) {
    // The ground is faint on the map, and would be unreadable here.
    const isGround = isWall || symbol === ".";
    const look = isGround ? { class: "ground" } : { attributes: { style: `color: ${ink}` } };
    inks.set(symbol, Decoration.mark(look));
  }
  return inks;
}

function* marksOfSection(section: Section, doc: Text): Generator<Range<Decoration>> {
  const inks = inksOf(section);
  const row = Decoration.line({ class: "row", inks });
  if (section.sort !== "header") yield heading.range(doc.line(section.line).from);
  for (const { line } of section.rows) yield row.range(doc.line(line).from);
  for (const place of section.keys) {
    const from = offsetOf(doc, place);
    const rest = doc.sliceString(from, doc.lineAt(from).to);
    const [name = ""] = (place.key ? /^[^:=]+/ : /^./u).exec(rest) ?? [];
    const mark = place.key ? keyName : (inks.get(name) ?? keyName);
    if (name) yield mark.range(from, from + name.length);
  }
}

const marksOf = (outline: Outline, doc: Text): DecorationSet =>
  Decoration.set(
    outline.sections.flatMap((section) => [...marksOfSection(section, doc)]),
    true,
  );

const structure = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const outline = effects.findLast((one) => one.is(setOutline))?.value;
    return outline ? marksOf(outline, newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function inksAt(view: EditorView, lineStart: number): Inks | undefined {
  let inks: Inks | undefined;
  view.state.field(structure).between(lineStart, lineStart, (from, _, { spec }) => {
    if (from === lineStart) inks ??= spec.inks;
  });
  return inks;
}

/** A file may have two million cells, so only those on show are coloured. */
function cellsAndRemarks(view: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  const { doc } = view.state;
  const last = doc.lineAt(view.viewport.to).number;
  for (let number = doc.lineAt(view.viewport.from).number; number <= last; number++) {
    const { from, to, text } = doc.line(number);
    const inks = inksAt(view, from);
    const end = text.search(inks ? / \/\// : /^\s*\/\//);
    if (end >= 0) marks.push(remark.range(from + end, to));
    if (!inks) continue;
    for (const run of text.slice(0, end < 0 ? undefined : end).matchAll(/(.)\1*/gu)) {
      const ink = inks.get(run[1] ?? "");
      if (ink) marks.push(ink.range(from + run.index, from + run.index + run[0].length));
    }
  }
  return Decoration.set(marks, true);
}

const onShow = ViewPlugin.define(
  (view) => ({
    marks: cellsAndRemarks(view),
    update({ docChanged, viewportChanged, startState, state }) {
      if (docChanged || viewportChanged || startState.field(structure) !== state.field(structure))
        this.marks = cellsAndRemarks(view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const highlighting: Extension = [structure, onShow];

export const isInPicture = (view: EditorView, offset: number): boolean =>
  inksAt(view, view.state.doc.lineAt(offset).from) !== undefined;
