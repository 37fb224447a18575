// The `document` that xterm.js is given. A strict content policy forbids the `<style>` elements and
// `style` attributes that it writes, but allows the same rules through the style objects.
// It also spares xterm.js most of the work of a frame: see rows.ts and ruler.ts.
import { Run, showRuns } from "./rows.js";
import { createRuler } from "./ruler.js";

/** Stands for a `<style>` element: its text becomes a sheet of the shadow root that it is in. */
function createStyleHolder(): HTMLElement {
  const holder = document.createElement("template");
  let root: ShadowRoot | undefined;
  let sheet: CSSStyleSheet | undefined;
  const setRules = (rules: string): void => {
    if (!sheet) {
      root = holder.getRootNode() as ShadowRoot;
      sheet = new (root.ownerDocument.defaultView ?? window).CSSStyleSheet();
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
    sheet.replaceSync(rules);
  };
  holder.remove = () => {
    if (root) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  };
  return Object.defineProperty(holder, "textContent", { set: setRules });
}

function standIn(createSpan: () => object): Document {
  const createElement = (tag: string): object => {
    if (tag === "style") return createStyleHolder();
    if (tag === "span") return createSpan();
    const element = document.createElement(tag);
    return tag === "div" ? Object.assign(element, { replaceChildren: showRuns }) : element;
  };
  // The target is not `document` itself, as a server has none and must be able to import this.
  return new Proxy({} as Document, {
    getPrototypeOf: () => Document.prototype,
    get(_, key) {
      if (key === "createElement") return createElement;
      const member: unknown = Reflect.get(document, key);
      return typeof member === "function" ? member.bind(document) : member;
    },
  });
}

/** Its `documentOverride`. The only spans that it makes with this are for measuring. */
export const documentOverride = standIn(createRuler);

/** What web/bundle.js has it take for the global. The only spans that it makes with this are in rows. */
export const strictDocument = standIn(() => new Run());
