// The package's main entry. Importing it defines <rushlight-game>, and does nothing on a server.
import { RushlightGame } from "./element/element.js";

export type { NewGameOptions, StartOptions } from "./core/options.js";
export type { RushlightProperties } from "./element/attributes.js";
export type { RushlightEvents } from "./element/events.js";
export type { RushlightAttributes } from "./element/jsx.js";
export type * from "./protocol.js";
export { RushlightGame };

declare global {
  interface HTMLElementTagNameMap {
    "rushlight-game": RushlightGame;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("rushlight-game")) {
  customElements.define("rushlight-game", RushlightGame);
}
