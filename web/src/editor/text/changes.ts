// Edits that leave as much as they can of what the author wrote.
import type { Text } from "@codemirror/state";
import type { Section } from "../../core/workshop.js";

export interface Change {
  from: number;
  to?: number;
  insert: string;
}

/** From `before`, which starts at `offset`, to `after`. */
export function leastChange(offset: number, before: string, after: string): Change {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const insert = after.slice(head, after.length - tail);
  return { from: offset + head, to: offset + before.length - tail, insert };
}

/** Goes under a legend that stands just above the picture, or else on top of the picture. */
export function addToLegend(doc: Text, { keys, rows }: Section, lines: string): Change {
  const top = doc.line(rows[0]?.line ?? doc.lines);
  let above = top.number - 1;
  while (above > 0 && doc.line(above).text.trim() === "") above--;
  const isLegend = keys.some(({ key, line }) => key === "" && line === above);
  const neighbour = isLegend ? doc.line(above) : top;
  const [indent = ""] = /^(?:> )?\s*/.exec(neighbour.text) ?? [];
  const insert = `${lines.replace(/^(?=.)/gm, indent)}\n`;
  return { from: isLegend ? neighbour.to + 1 : top.from, insert };
}
