/** Enough for the longest page, which is the help. */
const LINES_KEPT = 200;

/** A live region, from which a screen reader reads out each line as it is added. */
export class SpeechLog {
  readonly element: HTMLElement = document.createElement("div");

  constructor() {
    this.element.className = "speech";
    this.element.setAttribute("role", "log");
    this.element.setAttribute("aria-live", "polite");
    this.element.setAttribute("aria-relevant", "additions");
    this.element.setAttribute("aria-label", "What happens in the game");
  }

  say(lines: string[]): void {
    for (const textContent of lines) {
      this.element.append(Object.assign(document.createElement("p"), { textContent }));
    }
    while (this.element.childElementCount > LINES_KEPT) this.element.firstElementChild?.remove();
  }
}
