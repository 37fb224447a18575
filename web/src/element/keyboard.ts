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

/** Keys that type nothing have names such as "Enter". Some that do type two letters at once. */
const isText = (key: string): boolean => key !== "" && !/^[A-Z][A-Za-z\d]+$/.test(key);

const isLetterKey = ({ code }: KeyboardEvent): boolean => /^Key[A-Z]$/.test(code);

/** Windows takes Ctrl+Alt for AltGr, and a Mac's Option key types characters as AltGr does. */
function hasAltGraph(event: KeyboardEvent): boolean {
  if (event.getModifierState("AltGraph")) return true;
  const system = event.ctrlKey ? "Windows" : "Mac";
  return event.altKey && navigator.userAgent.includes(system) && !/^[a-z\d]$/i.test(event.key);
}

function usCharacterAt(event: KeyboardEvent): string | undefined {
  const { code, shiftKey } = event;
  if (!isLetterKey(event)) return US_SYMBOLS[code]?.[Number(shiftKey)];
  return shiftKey ? code.slice(-1) : code.slice(-1).toLowerCase();
}

function withoutCapsLock(event: KeyboardEvent): string {
  if (!event.getModifierState("CapsLock")) return event.key;
  return event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
}

/** Systems disagree on what NumLock and Shift make of the numpad, so go by the key's place. */
function bytesOfNamedKey(event: KeyboardEvent): string | undefined {
  const onNumpad = NUMPAD_KEYS[event.code];
  const sequence = SEQUENCE_KEYS[onNumpad ?? event.key];
  if (!sequence) return PLAIN_KEYS[event.key];
  const [number, final] = sequence;
  // Windows hides the Shift that undoes NumLock.
  const shifted = event.shiftKey || (onNumpad && event.getModifierState("NumLock"));
  if (shifted) return `\x1b[${number};2${final}`;
  return number === 1 ? `\x1b[${final}` : `\x1b[${number}${final}`;
}

export class Keyboard {
  readonly #reader: Reader;
  /** As the last letter showed. Other layouts have ASCII marks on some of their letter keys. */
  #isLatin = true;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Undefined for a key that is left to the browser. */
  bytesOf(event: KeyboardEvent): string | undefined {
    const { key, code, shiftKey } = event;
    if (event.metaKey) return undefined;
    if (event.ctrlKey || event.altKey) {
      return hasAltGraph(event) && isText(key) && this.#hasUseFor(key) ? key : undefined;
    }
    if (key === "Dead" || key === "Process") {
      return this.#reader.takesText() ? undefined : usCharacterAt(event);
    }
    if (!isText(key) || (shiftKey && code in NUMPAD_KEYS)) return bytesOfNamedKey(event);
    return this.#reader.takesText() ? key : this.#commandOn(event);
  }

  #commandOn(event: KeyboardEvent): string {
    const typed = withoutCapsLock(event);
    if (isLetterKey(event) && !event.shiftKey && /\p{L}/u.test(typed)) {
      this.#isLatin = /\p{Script=Latin}/u.test(typed);
    }
    const isStrayMark = !this.#isLatin && isLetterKey(event) && /^[!-@[-`{-~]$/.test(typed);
    return isStrayMark || !this.#hasUseFor(typed) ? (usCharacterAt(event) ?? typed) : typed;
  }

  #hasUseFor(text: string): boolean {
    if (/^[ -~]$/.test(text) || this.#reader.takesText()) return true;
    return [...text].length === 1 && this.#reader.wantsCharacter(text);
  }
}
