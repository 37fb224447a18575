// One game's sound: its switch, and the passing of its cues to the speaker.
import type { App } from "../core/app.js";
import { hush, play, wake } from "../sound/speaker.js";
import { Thinning } from "../sound/thinning.js";

const SVG = "http://www.w3.org/2000/svg";
const CONE = "M3 9v6h4l5 4V5L7 9z";
const WAVES = "M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12";
const CROSS = "M16 9.5l5 5m0-5-5 5";

export class GameSound {
  /** Our own page moves it into its bar. */
  readonly button = document.createElement("button");
  readonly #picture = document.createElementNS(SVG, "path");
  readonly #thinning = new Thinning();
  #isOn = false;

  constructor(host: HTMLElement, onSwitch: (on: boolean) => void) {
    const svg = document.createElementNS(SVG, "svg");
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.ariaHidden = "true";
    svg.append(this.#picture);
    // Tab passes over a game in one stop. A keyboard has the row in Settings.
    Object.assign(this.button, { type: "button", className: "sound", tabIndex: -1 });
    this.button.ariaLabel = "Sound";
    this.button.append(svg);
    this.button.addEventListener("click", () => {
      onSwitch(!this.#isOn);
      if (this.#isOn) void play([{ voice: "pickup", loudness: 100, east: 0, muffled: false }]);
    });
    // Safari starts a context only during a gesture, and the cues are played just after.
    for (const gesture of ["keydown", "pointerup"])
      host.addEventListener(gesture, () => this.#isOn && wake(), { capture: true });
    this.stop();
  }

  follow(app: App, isSeen: boolean): void {
    const isOn = app.soundIsOn();
    if (isOn !== this.#isOn) this.#turn(isOn);
    if (this.button.disabled) this.button.disabled = false;
    const cues = app.takeCues();
    if (cues.length === 0 || !isSeen || document.hidden) return;
    const kept = this.#thinning.keep(cues, performance.now() / 1000);
    if (kept.length === 0) return;
    // After the paint, which the first making of a sound would hold up.
    requestAnimationFrame(() => setTimeout(() => this.#isOn && play(kept)));
  }

  /** Until there is a game to follow again. */
  stop(): void {
    this.#turn(false);
    this.button.disabled = true;
  }

  #turn(on: boolean): void {
    if (this.#isOn && !on) hush();
    this.#isOn = on;
    this.button.ariaPressed = String(on);
    this.button.title = on ? "Mute" : "Turn the sound on";
    this.#picture.setAttribute("d", CONE + (on ? WAVES : CROSS));
  }
}
