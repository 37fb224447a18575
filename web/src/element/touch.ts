import type { TouchButton } from "../core/app.js";
import { repeatWhileHeld } from "./repeat.js";

export interface TouchListener {
  onButton(label: string, held: boolean): void;
  onInput(bytes: string): void;
  onTypingEnd(): void;
  onArrows(shown: boolean): void;
}

const PAD_SYMBOLS = ["↖↑↗", "←·→", "↙↓↘"];
const BACKSPACE = "\x7f";
const FIELD_KEYS: Record<string, string> = { Enter: "\r", Escape: "\x1b" };

function group(className: string, ariaLabel: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className, ariaLabel, role: "group" });
}

/** The pad, the buttons and the text field of a touch screen. The core says what they are. */
export class TouchControls {
  readonly element = group("touch", "Touch controls");
  readonly #pad = group("pad", "Directions");
  readonly #actions = group("actions", "Actions");
  readonly #field = Object.assign(document.createElement("input"), {
    ariaLabel: "Text for the game",
    placeholder: "Type here",
    autocapitalize: "off",
    autocomplete: "off",
    enterKeyHint: "done",
    spellcheck: false,
  });
  readonly #unfold = Object.assign(document.createElement("button"), {
    className: "unfold",
    textContent: "Arrows",
    ariaPressed: "false",
  });
  readonly #listener: TouchListener;
  readonly #buttons = new Map<string, HTMLButtonElement>();
  #sent = "";

  constructor(listener: TouchListener) {
    this.#listener = listener;
    this.element.part.add("touch");
    this.element.append(this.#pad, this.#actions);
    this.#unfold.addEventListener("mousedown", (event) => event.preventDefault());
    this.#unfold.addEventListener("click", () =>
      listener.onArrows(this.#unfold.ariaPressed !== "true"),
    );
    this.#field.addEventListener("input", () => this.#sendText());
    this.#field.addEventListener("keydown", (event) => {
      event.stopPropagation();
      const bytes = FIELD_KEYS[event.key];
      if (bytes === undefined || event.isComposing) return;
      event.preventDefault();
      listener.onInput(bytes);
    });
  }

  /** A button that stays is left alone, since a finger may be on it. */
  show(buttons: TouchButton[], typing: boolean, arrows: boolean): void {
    for (const [label, element] of this.#buttons) {
      if (buttons.some((button) => button.label === label)) continue;
      element.remove();
      this.#buttons.delete(label);
    }
    for (const [order, button] of buttons.entries()) {
      (this.#buttons.get(button.label) ?? this.#add(button)).style.order = String(order);
    }
    if (typing !== this.#actions.contains(this.#field)) this.#showField(typing);
    const folds = !typing && buttons.some((button) => button.folds);
    if (!folds) this.#unfold.remove();
    else if (!this.#actions.contains(this.#unfold)) this.#actions.append(this.#unfold);
    if (this.#unfold.ariaPressed !== String(arrows)) this.#unfold.ariaPressed = String(arrows);
    this.element.classList.toggle("folded", folds && !arrows);
  }

  #add({ label, pad }: TouchButton): HTMLButtonElement {
    const element = document.createElement("button");
    element.textContent = label;
    const press = (held: boolean): void => this.#listener.onButton(label, held);
    const isArrow = pad?.some((step) => step !== 0);
    if (isArrow) repeatWhileHeld(element, press);
    else element.addEventListener("click", () => press(false));
    element.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the focus.
    if (pad) {
      const [x, y] = pad;
      element.style.gridArea = `${y + 2} / ${x + 2}`;
      if (isArrow) {
        element.className = "arrow";
        element.ariaLabel = label;
        // The selector keeps a phone from drawing the diagonals as emoji.
        element.textContent = `${PAD_SYMBOLS[y + 1]?.[x + 1]}\ufe0e`;
      }
    }
    (pad ? this.#pad : this.#actions).append(element);
    this.#buttons.set(label, element);
    return element;
  }

  #showField(typing: boolean): void {
    if (this.#field.matches(":focus")) this.#listener.onTypingEnd();
    this.#field.value = this.#sent = "";
    if (typing) {
      this.#actions.prepend(this.#field);
      this.#field.focus();
    } else {
      this.#field.remove();
    }
  }

  // Android's keyboards name no keys and rewrite whole words, so only the value can be trusted.
  #sendText(): void {
    const erase = BACKSPACE.repeat([...this.#sent].length);
    this.#sent = this.#field.value;
    this.#listener.onInput(erase + this.#sent);
  }
}
