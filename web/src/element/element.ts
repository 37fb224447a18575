import { App, type AppOptions, type DraftStart, LARGEST_FILE } from "../core/app.js";
import type { Bridge } from "../core/bridge.js";
import { createInstance } from "../core/instance.js";
import { asError } from "../core/load.js";
import type { NewGameOptions } from "../core/options.js";
import type { Command, HashRequest, Refusal, ReplyTo, View } from "../protocol.js";
import { Saves } from "../storage/saves.js";
import {
  adoptEarlyProperties,
  GAME_ATTRIBUTES,
  hasFlag,
  type RushlightProperties,
  reflectAttributes,
} from "./attributes.js";
import { download } from "./download.js";
import { emit } from "./events.js";
import { loadFonts, TILE_IDS } from "./fonts.js";
import { LazyDisplay } from "./lazy-display.js";
import { type GivenLevel, levelOf, RefusedLevel } from "./level.js";
import { compiledModule } from "./module.js";
import { Runner } from "./runner.js";
import { Seat } from "./seat.js";
import type { CellProperties } from "./shaping.js";
import { Shell } from "./shell.js";
import { GameSound } from "./sound.js";
import { TouchControls } from "./touch.js";

// A server has no HTMLElement, but must be able to import this file.
const Base = (globalThis.HTMLElement ?? class {}) as new () => HTMLElement & RushlightProperties;

const TEXT_FIELDS = "input:read-write, textarea, [contenteditable]";

/** @internal For the editor, which is bundled with the element. */
export const FOLLOW_DRAFT = Symbol("follow draft");

const isLight = (color: string): boolean => Number.parseInt(color.slice(3, 5), 16) > 127;

/** `<rushlight-game>`: the whole game, fitted to the element's box. */
export class RushlightGame extends Base {
  static readonly observedAttributes = [...GAME_ATTRIBUTES, "theme", "graphics", "sound"];

  readonly #touch = new TouchControls({
    onButton: (label, held) =>
      this.#runner?.run((app) => app.pressButton(label, performance.now(), held)),
    onInput: (bytes) => this.#input(bytes),
    onArrows: (shown) => this.#runner?.run((app) => app.chooseArrows(shown)),
    onTypingEnd: () => this.#display.focus(),
  });
  readonly #sound = new GameSound(this, (on) => {
    this.#runner?.run((app) => app.chooseSound(on));
    this.#display.focus();
  });
  readonly #shell = new Shell(this, this.#touch.element, this.#sound.button);
  readonly #display: LazyDisplay = new LazyDisplay(this.#shell, {
    wantsCharacter: (typed) => this.#runner?.run((app) => app.wantsCharacter(typed)) ?? false,
    onInput: (bytes, held) => this.#input(bytes, held),
    cellProperties: (codePoint, preceding) => this.#cellProperties?.(codePoint, preceding) ?? 0,
    onResize: (size) => this.#runner?.run((app) => app.resize(size)),
    onSight: () => this.#runner?.setSeen(this.#display.isSeen),
  });
  #onFirstConnection: () => void = () => {};
  readonly #firstConnection = new Promise<void>((resolve) => {
    this.#onFirstConnection = resolve;
  });
  /** Aborted when the attributes ask for another game. */
  #wanted = new AbortController();
  #ready = this.#load(this.#wanted.signal);
  #hasShownAGame = false;
  #runner: Runner | undefined;
  #cellProperties: CellProperties | undefined;
  #saves: Saves | undefined;
  #seat: Seat | undefined;
  /** Since its last turn. Off the page it lets go of its run, which another may then play for a while. */
  #hasBeenAway = false;
  #failure: Error | undefined;
  #pageColor: string | undefined;
  #textScale = 1;

  /** Resolves once the game that the attributes name can be played, or rejects if it cannot. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The player's own text size, as a multiple. It is stored and exported with their settings. */
  get textScale(): number {
    return this.#textScale;
  }

  set textScale(scale: number) {
    this.#run((app) => app.setTextScale(scale));
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#shell.adoptStyles();
    this.#onFirstConnection();
    this.#saves?.setActive(true);
    if (!this.#failure) this.#display.start();
  }

  // The game itself is kept, in case the element is only being moved. Nothing else refers to it
  // now, so it is collected with the element.
  disconnectedCallback(): void {
    this.#hasBeenAway = true;
    this.#saves?.setActive(false);
    this.#display.stop();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "theme") this.#runner?.run((app) => app.showInTheme(after ?? ""));
    else if (name === "graphics") this.#runner?.run((app) => app.setGraphics(after ?? ""));
    else if (name === "sound") this.#runner?.run((app) => app.suggestSound(this.sound));
    else this.#reload();
  }

  /** The view of headless play, or `{error}` while no game is open. */
  view(): View | Refusal {
    return this.#run((app) => app.view());
  }

  /** The rows on the screen. */
  screen(): string[] {
    if (!this.#display.isOpen) this.#fitToDisplay();
    return this.#run((app) => app.screen());
  }

  /** Plays one command, and returns what headless play would print. */
  act<Request extends Command | HashRequest>(command: Request): ReplyTo<Request> {
    return this.#run((app) => app.act(command)) as ReplyTo<Request>;
  }

  /** Leaves the game being played for another. Throws, and keeps that game, on a bad mode or level. */
  newGame(options: NewGameOptions = {}): void {
    this.#run((app) => app.newGame(options));
  }

  /** All of the player's runs, scores and settings, as the text of one file. */
  exportData(): string {
    return this.#run((app) => app.exportData());
  }

  /** Merges in an export, or plays a recording, and says so in a sentence. Throws on a bad file. */
  importData(text: string): string {
    return this.#run((app) => app.importData(text));
  }

  /** @internal */
  [FOLLOW_DRAFT](text: string, start: DraftStart | undefined): void {
    this.#run((app) => app.followDraft(text, start));
  }

  /** The display is kept, and with it the focus. */
  #reload(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.#stop();
    this.#failure = undefined;
    this.#shell.showLoading();
    if (this.isConnected) this.#display.start();
    this.#ready = this.#load(this.#wanted.signal);
  }

  /** It never starts at once, so attributes that are set together make one game. */
  #load(signal: AbortSignal): Promise<void> {
    const ready = this.#firstConnection
      .then(() => this.#start(signal))
      .catch((error: unknown) => {
        if (signal.aborted) return this.#ready;
        this.#fail(asError(error));
        throw error;
      });
    ready.catch(() => {}); // The failure is on show, so a page need not handle it.
    return ready;
  }

  async #start(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const storageName = this.getAttribute("storage") || "default";
    const saves = storageName === "none" ? undefined : this.#createSaves(storageName, signal);
    this.#saves = saves;
    this.#seat = saves && new Seat(this, storageName);
    this.#hasBeenAway = !this.isConnected;
    saves?.setActive(this.isConnected);
    const replaySource = this.getAttribute("replay-src");
    const [wasm, level, replay] = await Promise.all([
      // An instance of its own: a crash harms no other game, and all is freed with the element.
      compiledModule().then((module) => createInstance(module, saves)),
      levelOf(this),
      replaySource ? download(replaySource, LARGEST_FILE) : undefined,
      saves?.load(),
      loadFonts(),
    ]);
    if (!this.#display.isOpen) await this.#display.painted(); // The games in sight go first.
    signal.throwIfAborted();
    this.#cellProperties = wasm.exports.cell_properties;
    const opened = this.#createApp(wasm, level);
    this.#seat?.note(opened.view());
    opened.showInTheme(this.theme ?? "");
    opened.suggestSound(this.sound);
    opened.setGraphics(this.graphics ?? "");
    if (saves?.trouble) opened.setStorageTrouble(saves.trouble);
    if (replay) this.#watch(opened, replay);
    this.#display.makeRoomFor(opened.wantedGrid());
    this.#runner = new Runner(opened, {
      onOutput: (bytes) => signal.aborted || this.#display.write(bytes),
      onChange: (app) => signal.aborted || this.#follow(app),
      onSpeech: (lines) => this.#shell.speech.say(lines),
      onNotice: ({ kind, detail }) => {
        if (kind === "turn") this.#noteTurn(detail);
        emit(this, `rushlight-${kind}`, detail);
      },
      onCrash: (error) => this.#fail(error),
    });
    this.#show();
    await this.#loadFinishedRuns(opened);
    signal.throwIfAborted();
    emit(this, "rushlight-ready", null);
    signal.throwIfAborted(); // A listener may have asked for another game.
  }

  #show(): void {
    this.#shell.showGame();
    const isFirst = !this.#hasShownAGame;
    this.#hasShownAGame = true;
    if (this.#display.isOpen) this.#fitToDisplay();
    else this.#run(() => {}); // Out of sight too, the page hears of the theme and the messages.
    this.#runner?.setSeen(this.#display.isSeen);
    if (isFirst && hasFlag(this, "autofocus")) this.#autofocus();
  }

  #fitToDisplay(): void {
    const { size } = this.#display;
    if (size) this.#run((app) => app.resize(size));
  }

  /** The game can be played meanwhile, so a long history does not hold up its opening. */
  async #loadFinishedRuns(app: App): Promise<void> {
    const saves = this.#saves;
    app.setLoading(saves?.isWhole === false);
    if (saves?.isWhole === false) await this.#display.painted();
    await saves?.loadTheRest();
    app.setLoading(false);
  }

  #followTextScale(scale: number): void {
    if (scale === this.#textScale) return;
    this.#textScale = scale;
    this.#shell.box.style.setProperty("--chosen-scale", String(scale));
    this.#display.refit();
  }

  #follow(app: App): void {
    this.#followTextScale(app.textScale());
    this.#sound.follow(app, this.#display.isSeen);
    const typing = app.takesText();
    this.#touch.show(app.buttons(), typing, app.showsArrows());
    this.#display.expect({ typing, scrolling: app.scrolls() });
    this.#display.makeRoomFor(app.wantedGrid());
    const pageColor = app.pageColor();
    if (pageColor === this.#pageColor) return;
    this.#pageColor = pageColor;
    const light = isLight(pageColor);
    this.#shell.setPageColor(pageColor, light);
    emit(this, "rushlight-theme", { pageColor, light });
  }

  #noteTurn(view: View): void {
    this.#seat?.note(view);
    this.#hasBeenAway = !this.isConnected;
  }

  #input(bytes: string, held = false): void {
    this.#runner?.run((app) => app.input(bytes, performance.now(), held));
  }

  // Loading takes a while, and the reader may have begun to type elsewhere.
  #autofocus(): void {
    if (!this.ownerDocument.activeElement?.matches(TEXT_FIELDS)) this.#display.focus();
  }

  #createSaves(name: string, signal: AbortSignal): Saves {
    const tell = (kind: string, call: (app: App) => void): void => {
      if (!signal.aborted) this.#runner?.tell(kind, call);
    };
    return new Saves(name, {
      onTrouble: (reason) => tell("trouble", (app) => app.setStorageTrouble(reason)),
      onChanged: () => tell("change", (app) => app.storageChanged()),
      onClaimLost: () => signal.aborted || this.#runner?.run((app) => app.claimLost()),
      onOvertaken: () =>
        tell("overtaken", (app) => (this.#hasBeenAway ? app.catchUp() : app.claimLost())),
    });
  }

  #createApp(wasm: Bridge, level: GivenLevel | undefined): App {
    const start = (more: Partial<AppOptions>): App =>
      new App(wasm, { ...this.#options(), ...more }, { columns: 80, rows: 24 });
    try {
      return start({ ...this.#seat?.seeds(), level: level?.content });
    } catch (cause) {
      if (!level) throw cause;
      start({ stored: false }); // This throws too if the fault is in the attributes.
      throw level.blame(asError(cause));
    }
  }

  #watch(app: App, replay: ArrayBuffer): void {
    try {
      app.watch(replay);
    } catch (cause) {
      throw new Error(`${this.getAttribute("replay-src")}: ${asError(cause).message}`, { cause });
    }
  }

  #options(): AppOptions {
    const attribute = (name: string): string | undefined => this.getAttribute(name) || undefined;
    return {
      mode: attribute("mode"),
      seed: attribute("seed"),
      daily: this.daily,
      calling: attribute("calling"),
      name: attribute("name"),
      pageAddress: attribute("share-url"),
      pictures: TILE_IDS.join(" "),
      stored: this.#saves !== undefined,
      isDraft: this.hasAttribute("data-draft"), // These two are for our own pages alone.
      hasWorkshop: this.hasAttribute("data-workshop"),
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      touch: matchMedia("(pointer: coarse)").matches,
    };
  }

  #run<Value>(call: (app: App) => Value): Value {
    if (this.#runner) return this.#runner.run(call);
    throw this.#failure ?? new Error("the game is still loading: await the element's `ready`");
  }

  #stop(): void {
    this.#sound.stop();
    this.#runner?.setSeen(false);
    this.#runner = undefined;
    this.#saves?.setActive(false);
    this.#saves = undefined;
  }

  #fail(error: Error): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#hasShownAGame = false;
    this.#stop();
    this.#display.stop();
    if (error instanceof RefusedLevel && error.mistakes.length > 1)
      this.#shell.showFailure(`There are mistakes in ${error.source}: `, error.mistakes);
    else this.#shell.showFailure(error.message);
    emit(this, "rushlight-error", { message: error.message });
  }
}

reflectAttributes(RushlightGame.prototype);
