// Which key presses are the game's, and the bytes that a terminal would send for them.
//
// xterm.js can do this itself, but it takes the browser's shortcuts and Tab, sends nothing for
// parts of the numpad, and loses the arrow that follows AltGr or a dead key.

const PLAIN_KEYS: Record<string, string> = {
  Enter: "\r",
  Backspace: "\x7f",
  Escape: "\x1b",
  F1: "\x1bOP",
};

/** The number and final character of each key's control sequence. */
const SEQUENCE_KEYS: Record<string, [number, string]> = {
  ArrowUp: [1, "A"],
  ArrowDown: [1, "B"],
  ArrowRight: [1, "C"],
  ArrowLeft: [1, "D"],
  Clear: [1, "E"],
  End: [1, "F"],
  Home: [1, "H"],
  Delete: [3, "~"],
  PageUp: [5, "~"],
  PageDown: [6, "~"],
};

const NUMPAD_KEYS: Record<string, string> = {
  Numpad1: "End",
  Numpad2: "ArrowDown",
  Numpad3: "PageDown",
  Numpad4: "ArrowLeft",
  Numpad5: "Clear",
  Numpad6: "ArrowRight",
  Numpad7: "Home",
  Numpad8: "ArrowUp",
  Numpad9: "PageUp",
};

const isCharacter = (key: string): boolean => [...key].length === 1;

function isShortcut(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (!event.ctrlKey && !event.altKey) return false;
  // Windows reports AltGr as Ctrl+Alt, and a Mac's Option key types characters as AltGr does.
  const altGraph =
    event.getModifierState("AltGraph") ||
    (event.altKey && (event.ctrlKey || navigator.userAgent.includes("Mac")));
  return !(altGraph && isCharacter(event.key));
}

/** Systems disagree on what NumLock and Shift make of the numpad, so go by the key's place. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  return isCharacter(key) && !shiftKey ? key : (NUMPAD_KEYS[code] ?? key);
}

/** Undefined for a key that is left to the browser. */
export function bytesOf(event: KeyboardEvent): string | undefined {
  if (isShortcut(event)) return undefined;
  const name = nameOf(event);
  if (isCharacter(name)) return name;

  const sequence = SEQUENCE_KEYS[name];
  if (!sequence) return PLAIN_KEYS[name];
  const [number, final] = sequence;
  if (event.shiftKey) return `\x1b[${number};2${final}`;
  return number === 1 ? `\x1b[${final}` : `\x1b[${number}${final}`;
}
