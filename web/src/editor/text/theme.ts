import { EditorView } from "@codemirror/view";

/** The variables are the page's. */
export const theme = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "var(--text-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--code)", fontVariantLigatures: "none", lineHeight: "1.45" },
    ".cm-content": { padding: "10px 0 30vh", caretColor: "var(--flame)" },
    ".cm-gutters": { border: "0", background: "var(--night)", color: "var(--dim)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0a" },
    ".cm-placeholder": { color: "var(--dim)" },
    ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--raised)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      maxWidth: "min(46em, 92vw)",
      maxHeight: "14em",
      fontFamily: "var(--code)",
    },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "#4a3a1c" },
    ".cm-completionDetail": { marginLeft: "1.2em", color: "#b3ab9c", fontStyle: "normal" },
    ".cm-diagnostic": { maxWidth: "48ch" },
    ".cm-lintRange-error": { backgroundColor: "#ff6b5b30" },
    ".cm-panels": { background: "var(--raised)" },
    ".heading": { color: "var(--flame)", fontWeight: "700" },
    ".key": { color: "#8fc1d4" },
    ".remark": { color: "#8b9a7c" },
    ".ground": { color: "var(--dim)" },
    // Prose wraps, but a picture must keep its shape.
    ".row": { whiteSpace: "pre" },
    ".cm-line:not(.row)": { maxWidth: "calc(100cqw - 4em)" },
  },
  { dark: true },
);
