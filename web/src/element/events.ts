import type { View } from "../protocol.js";

/** The element's events. All of them bubble, out of shadow roots too. */
export interface RushlightEvents {
  "rushlight-ready": CustomEvent<null>;
  "rushlight-turn": CustomEvent<View>;
  "rushlight-message": CustomEvent<{ text: string }>;
  "rushlight-end": CustomEvent<View>;
  "rushlight-theme": CustomEvent<{ pageColor: string; light: boolean }>;
  "rushlight-error": CustomEvent<{ message: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends RushlightEvents {}
}

export function emit<Name extends keyof RushlightEvents>(
  target: EventTarget,
  name: Name,
  detail: RushlightEvents[Name]["detail"],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
