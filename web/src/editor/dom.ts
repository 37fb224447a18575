export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** A string among the children is text, whatever it holds. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Of a set of buttons, of which one is chosen. */
export function pressOnly(
  buttons: Iterable<Element>,
  isChosen: (button: Element) => boolean,
): void {
  for (const button of buttons) button.setAttribute("aria-pressed", String(isChosen(button)));
}
