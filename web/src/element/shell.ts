import xtermStyles from "@xterm/xterm/css/xterm.css";
import ownStyles from "./shell.css";
import { SpeechLog } from "./speech.js";
import touchStyles from "./touch.css";

function block(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

function listOf(lines: string[]): HTMLElement {
  const list = document.createElement("ul");
  for (const line of lines)
    list.append(Object.assign(document.createElement("li"), { textContent: line }));
  return list;
}

/** The element's shadow tree: a box for the terminal, and words over it until there is a game. */
export class Shell {
  readonly box = block("box");
  /** A hundredth of its width is the scale of the text. */
  readonly gauge = block("gauge");
  readonly speech = new SpeechLog();
  readonly #frame = block("frame");
  readonly #status = block("status");
  readonly #root: ShadowRoot;

  constructor(host: HTMLElement, controls: HTMLElement, soundSwitch: HTMLElement) {
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#root = root;

    const ring = block("ring");
    ring.part.add("ring");
    const hint = block("hint");
    hint.part.add("hint");
    hint.textContent = "Click to use the keyboard";
    hint.ariaHidden = "true";
    this.box.translate = false;
    this.box.append(this.gauge);

    const stage = block("stage");
    stage.append(this.box, controls);
    const room = block("room");
    room.append(stage);
    const frame = this.#frame;
    frame.append(room, this.#status);
    frame.append(ring, hint, soundSwitch, this.speech.element);
    root.append(frame);

    this.showLoading();
  }

  /** A style sheet belongs to one document, and is dropped if the element moves to another. */
  adoptStyles(): void {
    const view = this.#root.ownerDocument.defaultView;
    if (!view || this.#root.adoptedStyleSheets.length > 0) return;
    const styles = new view.CSSStyleSheet();
    styles.replaceSync(xtermStyles + ownStyles + touchStyles);
    this.#root.adoptedStyleSheets = [styles];
  }

  boxHasFocus(): boolean {
    return this.#root.activeElement === this.box;
  }

  setPageColor(color: string, light: boolean): void {
    this.#frame.style.setProperty("--page", color);
    this.#frame.classList.toggle("light", light);
  }

  showLoading(): void {
    this.#status.removeAttribute("tabindex");
    this.#status.setAttribute("role", "status");
    this.#status.textContent = "Lighting the rushlight…";
    this.#status.hidden = false;
  }

  showGame(): void {
    this.#status.hidden = true;
  }

  showFailure(reason: string, details: string[] = []): void {
    const heading = block("heading");
    heading.textContent = "Rushlight cannot be played";
    const explanation = block("reason");
    explanation.textContent = reason;
    if (details.length > 0) explanation.append(listOf(details));
    const advice = Object.assign(document.createElement("slot"), { name: "failure" });

    this.#status.tabIndex = 0; // It may be long enough to scroll.
    this.#status.setAttribute("role", "alert");
    this.#status.replaceChildren(heading, explanation, advice);
    this.#status.hidden = false;
  }
}
