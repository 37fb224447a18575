// What the core last made of the text, kept in CodeMirror's state.
import { type EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import type { Outline, Place, Section } from "../../core/workshop.js";

export const setOutline = StateEffect.define<Outline>();

export const outlineField = StateField.define<Outline | undefined>({
  create: () => undefined,
  update: (outline, { effects }) => effects.findLast((one) => one.is(setOutline))?.value ?? outline,
});

export function sectionAt(state: EditorState, offset: number): Section | undefined {
  const { number } = state.doc.lineAt(offset);
  return state.field(outlineField)?.sections.findLast(({ line }) => line <= number);
}

export function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return from + [...text].slice(0, column - 1).join("").length;
}
