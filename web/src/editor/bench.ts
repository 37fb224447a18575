// Keeps the text, the map, the game and the stored draft in step. The text is the only truth: the
// rest are made from the core's outline of it.
import type { DraftStart } from "../core/app.js";
import { asError } from "../core/load.js";
import type { NameGroup, Outline, Place, Section, Swatch, Workshop } from "../core/workshop.js";
import { tell } from "../page/notice.js";
import type { Addition, Page } from "./additions.js";
import { byId } from "./dom.js";
import { DraftKeeper } from "./drafts/keeper.js";
import { allDrafts, type Draft } from "./drafts/shelf.js";
import type { Cell } from "./map/cells.js";
import { Painter } from "./map/painter.js";
import { paint } from "./map/painting.js";
import { showPane } from "./panes.js";
import type { Preview } from "./preview.js";
import type { Work } from "./sharing.js";
import { Manuscript } from "./text/manuscript.js";
import { listProblems } from "./text/problems.js";

/** Long enough for a word to be finished before it is called a mistake. */
const TYPING_PAUSE = 250;

export class Bench {
  readonly #workshop: Workshop;
  readonly #preview: Preview;
  readonly #manuscript: Manuscript;
  readonly #keeper = new DraftKeeper((text) => this.#manuscript.replace(text));
  readonly #painter = new Painter({
    onTouch: () => this.#catchUp(),
    onPaint: (cells, swatch, floor) => this.#paint(cells, swatch, floor),
    onPlayFrom: (cell) => this.play({ cell }),
  });
  readonly #levels = byId<HTMLSelectElement>("level");
  #outline: Outline;
  /** Of the level on the map. */
  #depth = 1;
  /** Set while the outline is behind the text. */
  #pause: number | undefined;

  constructor(workshop: Workshop, names: NameGroup[], preview: Preview) {
    this.#workshop = workshop;
    this.#preview = preview;
    this.#outline = workshop.outline("");
    this.#manuscript = new Manuscript(names, {
      onChange: () => this.#noteChange(),
      onCursor: () => queueMicrotask(() => this.#followCursor()),
    });
    this.#levels.addEventListener("change", () => this.#goToLevel(Number(this.#levels.value)));
  }

  get draftId(): string | undefined {
    return this.#keeper.id;
  }

  /** As a new draft, unless there is one just like it. */
  async openText(text: string): Promise<void> {
    const twin = (await allDrafts().catch(() => [])).find((draft) => draft.text === text);
    await this.#open(text, twin);
  }

  openDraft(draft: Draft): Promise<void> {
    return draft.id === this.draftId ? Promise.resolve() : this.#open(draft.text, draft);
  }

  work(): Work {
    this.#catchUp();
    return { text: this.#manuscript.text, outline: this.#outline };
  }

  /** If it has a mistake, the author is shown that instead. */
  playableWork(): Work | undefined {
    const work = this.work();
    const [mistake] = work.outline.problems;
    if (work.outline.isPlayable || !mistake) return work;
    tell(`First mend line ${mistake.line}: ${mistake.cause}.`);
    this.#pointOut(mistake);
    return undefined;
  }

  /** On the level that the map shows, unless another is named. */
  play(start: Partial<DraftStart>): void {
    const work = this.playableWork();
    if (!work) return;
    showPane("game");
    this.#preview.play(work.text, { depth: this.#depth, ...start });
    this.#preview.focus();
    this.#painter.markStart(this.#preview.startOn(this.#depth));
  }

  add(addition: (page: Page) => Addition): void {
    const { outline } = this.work();
    try {
      const { change, selected, swatch, advice } = addition({
        doc: this.#manuscript.doc,
        outline,
        level: this.#level,
      });
      const anchor = change.from + Math.max(change.insert.indexOf(selected), 0);
      this.#manuscript.edit(change, { anchor, head: anchor + selected.length });
      this.#read();
      if (swatch) this.#painter.palette.choose(swatch);
      if (selected) {
        showPane("text");
        this.#manuscript.showWhatFollows();
        this.#manuscript.focus();
      }
      tell(advice);
    } catch (error) {
      tell(`That cannot be added: ${asError(error).message}.`);
    }
  }

  get #level(): Section | undefined {
    return this.#outline.sections.find(({ depth }) => depth === this.#depth);
  }

  async #open(text: string, draft: Draft | undefined): Promise<void> {
    const isSafe = await this.#keeper.settle();
    if (!isSafe && !confirm("The open draft is not saved. Leave it all the same?")) return;
    this.#keeper.open(draft);
    this.#manuscript.open(text);
    this.#preview.forget();
    this.#depth = 1;
    this.#read();
    this.#painter.fit();
  }

  #noteChange(): void {
    this.#keeper.keep(this.#manuscript.text);
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#read(), TYPING_PAUSE);
  }

  #catchUp(): void {
    if (this.#pause !== undefined) this.#read();
  }

  /** Has the core read the text, and shows what it made of it. */
  #read(shift?: Cell): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const { text } = this.#manuscript;
    this.#outlineFor(this.#depth);
    const edited = this.#manuscript.sectionAtCursor?.depth || undefined;
    const levels = this.#outline.sections.filter(({ depth }) => depth > 0);
    const depth = edited ?? Math.max(Math.min(this.#depth, levels.length), 1);
    if (depth !== this.#depth) this.#outlineFor(depth);

    this.#keeper.keep(text, this.#outline.title);
    document.title = `${this.#outline.title} - Rushlight workshop`;
    listProblems(this.#outline, (place) => this.#pointOut(place));
    this.#levels.replaceChildren(
      ...levels.map(({ depth, name }) => new Option(`${depth}. ${name || "Level"}`, `${depth}`)),
    );
    this.#preview.follow(text, this.#outline, edited);
    this.#showLevel(shift);
  }

  #outlineFor(depth: number): void {
    this.#depth = depth;
    this.#outline = this.#workshop.outline(this.#manuscript.text, depth);
    this.#manuscript.mark(this.#outline);
  }

  #showLevel(shift?: Cell): void {
    this.#levels.value = String(this.#depth);
    this.#painter.show(this.#level, this.#outline.palette, shift);
    this.#painter.markStart(this.#preview.startOn(this.#depth));
  }

  #followCursor(): void {
    const depth = this.#manuscript.sectionAtCursor?.depth;
    if (!depth || depth === this.#depth || this.#pause !== undefined) return;
    this.#outlineFor(depth);
    this.#showLevel();
  }

  #goToLevel(depth: number): void {
    const { text, outline } = this.work();
    const level = outline.sections.find((section) => section.depth === depth);
    this.#manuscript.goTo({ line: level?.line ?? 1, column: 1 });
    if (outline.isPlayable) this.#preview.play(text, { depth });
  }

  #pointOut(place: Place): void {
    showPane("text");
    this.#manuscript.goTo(place);
    this.#manuscript.focus();
  }

  #paint(cells: Cell[], swatch: Swatch, floor: string): void {
    this.#catchUp();
    const level = this.#level;
    const painting = level?.rows.length && paint(this.#manuscript.doc, level, cells, swatch, floor);
    if (!painting) return;
    tell(); // Any advice has been followed.
    const { changes, shift } = painting;
    this.#manuscript.edit(changes, { anchor: Math.min(...changes.map(({ from }) => from)) });
    this.#preview.shiftStart(this.#depth, shift);
    this.#read(shift);
  }
}
