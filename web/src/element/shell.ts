import xtermStyles from "@xterm/xterm/css/xterm.css";
import ownStyles from "./shell.css";
import { SpeechLog } from "./speech.js";

function block(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

/** The element's shadow tree: a box for the terminal, and words over it until there is a game. */
export class Shell {
  readonly box = block("box");
  readonly speech = new SpeechLog();
  readonly #status = block("status");

  constructor(host: HTMLElement) {
    const styles = new CSSStyleSheet();
    styles.replaceSync(xtermStyles + ownStyles);
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [styles];

    const frame = block("frame");
    frame.append(this.box, this.#status);
    frame.append(this.speech.element);
    root.append(frame);

    // xterm.js would turn the wheel into arrow keys, and keep the page from scrolling.
    const keepFromTerminal = (event: Event): void => event.stopPropagation();
    frame.addEventListener("wheel", keepFromTerminal, { capture: true, passive: true });

    this.#status.setAttribute("role", "status");
    this.#status.textContent = "Lighting the rushlight…";
  }

  showGame(): void {
    this.#status.hidden = true;
  }

  showFailure(reason: string): void {
    const heading = block("heading");
    heading.textContent = "Rushlight cannot be played";
    const explanation = block("reason");
    explanation.textContent = reason;
    const advice = Object.assign(document.createElement("slot"), { name: "failure" });

    this.#status.setAttribute("role", "alert");
    this.#status.replaceChildren(heading, explanation, advice);
    this.#status.hidden = false;
  }
}
