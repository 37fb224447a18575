// xterm.js makes every row afresh, from the first that changed to the last, and a step changes both
// the top line and the log. So it is given notes to fill in, and only those that are new become spans.

/** As much of a `<span>` as xterm.js uses for a run of cells that look alike. */
export class Run {
  className = "";
  textContent = "";
  colors = "";
  /** For letter spacing and underlines, which few have. */
  readonly style: Record<string, string> = {};

  getAttribute(_: "style"): string {
    return this.colors;
  }

  setAttribute(_: "style", colors: string): void {
    this.colors = colors;
  }
}

function areAlike(a: Run | undefined, b: Run | undefined): boolean {
  if (!a || !b) return false;
  if (a.textContent !== b.textContent || a.colors !== b.colors) return false;
  return a.className === b.className && JSON.stringify(a.style) === JSON.stringify(b.style);
}

function spanOf({ className, textContent, colors, style }: Run): HTMLElement {
  const span = document.createElement("span");
  if (className) span.className = className;
  span.textContent = textContent;
  span.style.cssText = colors; // A strict content policy forbids the attribute, but allows this.
  Object.assign(span.style, style);
  return span;
}

const runsOnShow = new WeakMap<HTMLElement, Run[]>();

/** A row's `replaceChildren`. It keeps the spans at either end that have not changed. */
export function showRuns(this: HTMLElement, ...runs: Run[]): void {
  if (runs.length === 0) Element.prototype.replaceChildren.call(this);
  const shown = (runs.length > 0 && runsOnShow.get(this)) || [];
  runsOnShow.set(this, runs);

  let start = 0;
  while (areAlike(shown[start], runs[start])) start++;
  let [shownEnd, end] = [shown.length, runs.length];
  while (Math.min(shownEnd, end) > start && areAlike(shown[shownEnd - 1], runs[end - 1])) {
    shownEnd--;
    end--;
  }

  const next = this.children[shownEnd] ?? null;
  for (let count = shownEnd - start; count > 0; count--)
    (next ? next.previousSibling : this.lastChild)?.remove();
  for (const run of runs.slice(start, end)) this.insertBefore(spanOf(run), next);
}
