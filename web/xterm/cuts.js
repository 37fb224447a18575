// What plugin.js changes in the sources of xterm.js, by module.
import { fileURLToPath } from "node:url";

/** @typedef {{ from: RegExp, to: string, inMethod?: string }} Patch */

export const STAND_INS = fileURLToPath(new URL("stand-ins.js", import.meta.url));

/** Modules that give way to stand-ins.js. */
export const REPLACED = [
  "browser/AccessibilityManager",
  "browser/Linkifier",
  "browser/OscLinkProvider",
  "browser/Viewport",
  "browser/decorations/BufferDecorationRenderer",
  "browser/decorations/OverviewRulerRenderer",
  "browser/services/CharacterJoinerService",
  "browser/services/LinkProviderService",
  "common/buffer/Marker",
  "common/parser/DcsParser",
  "common/parser/OscParser",
  "common/services/CoreMouseService",
  "common/services/DecorationService",
  "common/services/OscLinkService",
  "vs/base/browser/dom",
  "vs/base/common/event",
  "vs/base/common/lifecycle",
];

/** The handlers of all that core/term's painter writes. Anything else is an error in the console. */
const HANDLERS = [
  "backspace|carriageReturn|lineFeed",
  "cursor(Up|Down|Forward|Backward|Position)",
  "erase(Chars|InLine|InDisplay)",
  "charAttributes|(re)?setModePrivate",
].join("|");

/** The cursor, the alternate screen and bracketed paste. */
const OTHER_MODES = /^ {8}case (?!(25|47|1047|1049|2004):).*\n( {10}.*\n)*/gm;

/** @type {(inMethod: string, body?: string) => Patch} */
const rewritten = (inMethod, body = "") => ({ inMethod, from: /\{\n.*/s, to: `{${body}}` });

/** @type {(condition: string) => Patch} */
const neverIf = (condition) => ({ from: new RegExp(`if \\(${condition}`, "g"), to: "$& && false" });

/** @type {Record<string, Patch[]>} */
export const PATCHES = {
  "common/InputHandler": [
    {
      from: new RegExp(
        `^ +this._parser.(register|setExecute)\\w*Handler\\((?!.*this.(${HANDLERS})\\().*`,
        "gm",
      ),
      to: "",
    },
    { from: /for \(const flag in CHARSETS\)/, to: "" },
    { from: /_logService\.debug\('Unknown/g, to: "_logService.error('Unknown" },
    // Once it is disposed, what is still queued would find no handler.
    { inMethod: "parse", from: /\{\n/, to: "{ if (this._store.isDisposed) return;" },
    { from: /new Utf8ToUtf32\(\)/, to: "undefined" }, // It is given only strings.
    { inMethod: "setModePrivate", from: OTHER_MODES, to: "" },
    { inMethod: "resetModePrivate", from: OTHER_MODES, to: "" },
    neverIf("insertMode"),
    neverIf("wasPaused"),
    rewritten("_logSlowResolvingAsync"),
    rewritten("_processUnderline"),
    rewritten("reset"),
    rewritten("windowOptions"),
    neverIf("this._logService.logLevel [<=]+ LogLevelEnum.\\w+"),
  ],
  "common/parser/EscapeSequenceParser": [
    neverIf("this._parseStack.state(?=\\))"), // No handler is asynchronous.
    { inMethod: "parse", from: /^ {8}case ParserAction\.(OSC|DCS)_.*\n( {10}.*\n)*/gm, to: "" },
  ],
  "common/services/OptionsService": [rewritten("_sanitizeAndValidateOption", "return value;")],
  // The game gives each colour in full.
  "browser/services/ThemeService": [{ from: /colors\.ansi\[\d+\] = parseColor.*/g, to: "" }],
  "common/CoreTerminal": [rewritten("_handleWindowsPtyOptionChange")],
  "common/buffer/Buffer": [rewritten("_reflow")], // The alternate screen is never reflowed.
  "browser/CoreBrowserTerminal": [
    // The element turns keys into bytes itself.
    { inMethod: "_keyDown", from: /const result = evaluateKeyboardEvent.*/s, to: "return true; }" },
    // The element reports the mouse itself, and leaves the wheel to the page.
    rewritten(
      "bindMouse",
      "this.element.addEventListener('mousedown', (e) => { e.preventDefault(); this.focus(); });",
    ),
    ...["_handleColorEvent", "_reportWindowsOptions", "clear", "reset"].map((name) =>
      rewritten(name),
    ),
  ],
  // Only dragging selects.
  "browser/services/SelectionService": [
    ...["_handleDoubleClick", "_handleTripleClick", "_selectToWordAt", "rightClickSelect"].map(
      (name) => rewritten(name),
    ),
    neverIf("this.selectionText.length <= 1"),
  ],
  // A strict policy forbids `<style>` elements and `style` attributes, but not the style objects.
  "browser/renderer/dom/DomRenderer": [
    { from: /^/, to: `import { AdoptedStyle } from ${JSON.stringify(STAND_INS)};` },
    {
      from: /this\._document\.createElement\('style'\);\s+this\._screenElement\.appendChild\(.*\)/g,
      to: "new AdoptedStyle(this._screenElement)",
    },
    rewritten("_setCellUnderline"),
  ],
  "browser/renderer/dom/DomRendererRowFactory": [
    {
      from: /element\.setAttribute\('style', .*/,
      to: "element.style.setProperty(...style.split(':'));",
    },
    rewritten("_applyMinimumContrast"),
    neverIf("cell.is(Underline|Overline|Strikethrough)\\(\\)"),
    neverIf("joinedRanges.length > 0"),
  ],
};
