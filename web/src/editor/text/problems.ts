// Marks each problem where it is, and lists them all under the text.
import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Outline, Place } from "../../core/workshop.js";
import { byId, make } from "../dom.js";
import { offsetOf } from "./outline.js";

const MOST_LISTED = 50;

export function diagnosticsOf(
  { problems, isPlayable, sections }: Outline,
  doc: Text,
): Diagnostic[] {
  const rows = new Set(sections.flatMap(({ rows }) => rows.map(({ line }) => line)));
  return problems.map((problem) => {
    const from = offsetOf(doc, problem);
    const rest = doc.sliceString(from, doc.lineAt(from).to);
    const [culprit = ""] = (rows.has(problem.line) ? /^./u : /^[^,]*/).exec(rest) ?? [];
    const severity = isPlayable ? "warning" : "error";
    return { from, to: from + culprit.length, severity, message: problem.cause };
  });
}

function verdictOn({ problems: { length }, isPlayable }: Outline): string {
  if (length === 0) return "No mistakes";
  const counted = (noun: string): string => `${length} ${noun}${length === 1 ? "" : "s"}`;
  return isPlayable ? `It plays, with ${counted("warning")}` : `${counted("mistake")} to mend`;
}

export function listProblems(outline: Outline, goTo: (place: Place) => void): void {
  const { problems, isPlayable } = outline;
  const verdict = verdictOn(outline);
  document.body.dataset.verdict = isPlayable ? (problems.length ? "warning" : "sound") : "error";
  if (byId("verdict").textContent !== verdict) byId("verdict").textContent = verdict;
  byId("problem-list").replaceChildren(
    ...problems.slice(0, MOST_LISTED).map((problem) => {
      const where = make("b", {}, `Line ${problem.line} `);
      return make("li", {}, make("button", { onclick: () => goTo(problem) }, where, problem.cause));
    }),
  );
}
