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

/** What a US keyboard types with each key that is not a letter, without Shift and with it. */
const US_SYMBOLS: Record<string, string> = {
  Backquote: "`~",
  Digit1: "1!",
  Digit2: "2@",
  Digit3: "3#",
  Digit4: "4$",
  Digit5: "5%",
  Digit6: "6^",
  Digit7: "7&",
  Digit8: "8*",
  Digit9: "9(",
  Digit0: "0)",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  Semicolon: ";:",
  Quote: "'\"",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};

/** What the game would make of a character just now. */
export interface Reader {
  wantsCharacter(character: string): boolean;
  takesText(): boolean;
}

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

function usCharacterAt({ code, shiftKey }: KeyboardEvent): string | undefined {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return shiftKey ? letter : letter.toLowerCase();
  return US_SYMBOLS[code]?.[Number(shiftKey)];
}

/** Whether the key is an accent, or a letter outside ASCII, that the game has no use for. */
function isForeign(name: string, reader: Reader): boolean {
  if (name === "Dead") return !reader.takesText();
  return isCharacter(name) && name > "~" && !reader.wantsCharacter(name);
}

/** Undefined for a key that is left to the browser. */
export function bytesOf(event: KeyboardEvent, reader: Reader): string | undefined {
  if (isShortcut(event)) return undefined;
  const typed = nameOf(event);
  const name = isForeign(typed, reader) ? (usCharacterAt(event) ?? typed) : typed;
  if (isCharacter(name)) return name;

  const sequence = SEQUENCE_KEYS[name];
  if (!sequence) return PLAIN_KEYS[name];
  const [number, final] = sequence;
  if (event.shiftKey) return `\x1b[${number};2${final}`;
  return number === 1 ? `\x1b[${final}` : `\x1b[${number}${final}`;
}
