// xterm.js measures each character that it has not met before, which lays the page out in the
// middle of a frame. But in our fonts one letter is as wide as the next, and so is one tile.

const OF_ONE_WIDTH = [/^[ -~]/, /^[\u{100000}-\u{107fff}]/u];
/** A letter with an accent after it, say. */
const OF_OTHER_FONTS = /[^ -~\u{100000}-\u{10ffff}]/u;

/** A `<span>` for xterm.js to measure text in. It has one for each weight and slant. */
export function createRuler(): HTMLElement {
  const span = document.createElement("span");
  const widths = new Map<string, number>();
  const measure = (): number => Reflect.get(HTMLElement.prototype, "offsetWidth", span);
  const recall = (): number => {
    const text = span.textContent;
    const sort = OF_ONE_WIDTH.findIndex((each) => each.test(text));
    if (sort < 0 || OF_OTHER_FONTS.test(text)) return measure();
    const size = span.style.fontSize || span.parentElement?.style.fontSize;
    const key = `${sort} ${size} ${devicePixelRatio}`;
    const width = widths.get(key) || measure(); // It is 0 while hidden.
    widths.set(key, width);
    return width;
  };
  return Object.defineProperty(span, "offsetWidth", { get: recall });
}
