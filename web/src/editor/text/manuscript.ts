// The adventure's text, in CodeMirror. Every change to it, typed or painted, is made here.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  insertNewline,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type ChangeSpec, EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { NameGroup, Outline, Place, Section } from "../../core/workshop.js";
import { byId } from "../dom.js";
import { leastChange } from "./changes.js";
import { Completer } from "./completion.js";
import { highlighting } from "./highlight.js";
import { offsetOf, outlineField, sectionAt, setOutline } from "./outline.js";
import { diagnosticsOf } from "./problems.js";
import { theme } from "./theme.js";

export interface ManuscriptListener {
  onChange(): void;
  onCursor(): void;
}

/** In pixels. Their list may grow up over the foot of the text while it is being typed. */
const ROOM_FOR_PROBLEMS = 120;

/** The core takes these for line breaks, so CodeMirror must too, or their counts would differ. */
const withPlainBreaks = (text: string): string => text.replace(/[\u2028\u2029]/g, "\n");

export class Manuscript {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #undo = byId<HTMLButtonElement>("undo");
  readonly #redo = byId<HTMLButtonElement>("redo");

  constructor(names: NameGroup[], listener: ManuscriptListener) {
    const completer = new Completer(names);
    this.#extensions = [
      outlineField,
      highlighting,
      theme,
      history(),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      placeholder("Type a picture, such as #@..>#"),
      autocompletion({
        override: [(context) => completer.complete(context)],
        activateOnCompletion: ({ apply }) => String(apply).endsWith(" "),
        icons: false,
      }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Enter", run: insertNewline }, // An indent that it kept would look like nesting.
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => ({ bottom: ROOM_FOR_PROBLEMS })),
      EditorView.clipboardInputFilter.of(withPlainBreaks),
      EditorView.contentAttributes.of({ "aria-label": "The adventure's text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        this.#enableButtons();
        if (docChanged) listener.onChange();
        else if (selectionSet) listener.onCursor();
      }),
    ];
    // In a shadow root CodeMirror adopts its styles, which a strict content policy allows.
    this.#view = new EditorView({ parent: byId("manuscript").attachShadow({ mode: "open" }) });
    this.#undo.addEventListener("click", () => undo(this.#view));
    this.#redo.addEventListener("click", () => redo(this.#view));
    document.addEventListener("keydown", (event) => this.#undoFromAnywhere(event));
  }

  get doc(): Text {
    return this.#view.state.doc;
  }

  get text(): string {
    return this.doc.toString();
  }

  get sectionAtCursor(): Section | undefined {
    const { state } = this.#view;
    return sectionAt(state, state.selection.main.head);
  }

  /** With nothing to undo. */
  open(text: string): void {
    const doc = withPlainBreaks(text);
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#enableButtons();
  }

  /** As one step to undo. The cursor stays by what it was beside. */
  replace(text: string): void {
    this.edit(leastChange(0, this.text, text));
  }

  /** As one step to undo. The selection is counted in the text that results. */
  edit(changes: ChangeSpec, selection?: { anchor: number; head?: number }): void {
    this.#view.dispatch({
      changes,
      annotations: isolateHistory.of("full"),
      ...(selection && { selection, scrollIntoView: true }),
    });
  }

  goTo(place: Place): void {
    const anchor = offsetOf(this.doc, place);
    this.#view.dispatch({ selection: { anchor } });
    this.showWhatFollows();
  }

  showWhatFollows(): void {
    const { from } = this.#view.state.selection.main;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 60 }) });
  }

  focus(): void {
    this.#view.focus();
  }

  /** It must be of the text as it now is. */
  mark(outline: Outline): void {
    const diagnostics = setDiagnostics(this.#view.state, diagnosticsOf(outline, this.doc));
    this.#view.dispatch(diagnostics, { effects: setOutline.of(outline) });
  }

  #enableButtons(): void {
    this.#undo.disabled = undoDepth(this.#view.state) === 0;
    this.#redo.disabled = redoDepth(this.#view.state) === 0;
  }

  #undoFromAnywhere(event: KeyboardEvent): void {
    const hasItsOwn = (event.target as Element).closest("#manuscript, input, dialog");
    const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (hasItsOwn || (letter !== "z" && letter !== "y")) return;
    event.preventDefault();
    (letter === "y" || event.shiftKey ? redo : undo)(this.#view);
  }
}
