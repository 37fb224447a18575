// The `document` that xterm.js is given. A strict content policy forbids the `<style>` elements and
// `style` attributes that it writes, but allows the same rules through the style objects.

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

function setAttribute(this: HTMLElement, name: string, value: string): void {
  if (name === "style") this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
}

function createElement(tag: string): HTMLElement {
  if (tag === "style") return createStyleHolder();
  const element = document.createElement(tag);
  if (tag === "span") element.setAttribute = setAttribute;
  return element;
}

// The target is not `document` itself, as a server has none and must be able to import this.
export const strictDocument = new Proxy({} as Document, {
  getPrototypeOf: () => Document.prototype,
  get(_, key) {
    if (key === "createElement") return createElement;
    const member: unknown = Reflect.get(document, key);
    return typeof member === "function" ? member.bind(document) : member;
  },
});
