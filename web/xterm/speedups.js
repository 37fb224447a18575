// What plugin.js changes in the sources of xterm.js to make it draw sooner, by module.
import { fileURLToPath } from "node:url";

const ROWS = JSON.stringify(fileURLToPath(new URL("rows.js", import.meta.url)));

/** All that a row's spans depend on besides its cells. */
const CIRCUMSTANCES = `[
  row === cursorAbsoluteY && !this._coreService.isCursorHidden &&
    [cursorX, this._coreService.isCursorInitialized, this._coreBrowserService.isFocused],
  this._rowFactory._selectionStart &&
    [this._rowFactory._selectionStart, this._rowFactory._selectionEnd, this._coreBrowserService.isFocused],
  this.dimensions.css.cell.width,
].join()`;

/** @type {Record<string, import("./cuts.js").Patch[]>} */
export const SPEEDUPS = {
  // A timer's delay could miss the next frame, and the game never writes enough to hold one up.
  "common/input/WriteBuffer": [{ from: /if \(this\._didUserInput\)/, to: "if (true)" }],
  "browser/renderer/dom/DomRenderer": [
    { from: /^/, to: `import { needsDrawing, updateSpans } from ${ROWS};` },
    {
      inMethod: "renderRows",
      from: /rowElement\.replaceChildren\(/,
      to: `if (needsDrawing(rowElement, lineData._data, ${CIRCUMSTANCES})) updateSpans(rowElement,`,
    },
    // A resize changes the width of a cell a little, and then every span would carry the difference.
    {
      inMethod: "handleResize",
      from: /this\._updateDimensions\(\);/,
      to: "$& this._setDefaultSpacing();",
    },
  ],
  "browser/renderer/dom/DomRendererRowFactory": [
    // A blank looks the same in any ink, so it needs no span of its own.
    { from: /\|\| cell\.fg === oldFg/, to: "$& || chars === ' '" },
  ],
  // Each measurement lays the page out, and in a monospace font one serves for all of ASCII.
  "browser/renderer/dom/WidthCache": [
    { inMethod: "get", from: /\{\n/, to: "{ if (c.length === 1 && c <= '~') c = 'W';" },
  ],
};
