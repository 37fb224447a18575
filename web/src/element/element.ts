import { App, type AppOptions, LARGEST_FILE } from "../core/app.js";
import { Instance } from "../core/instance.js";
import { asError } from "../core/load.js";
import type { NewGameOptions } from "../core/options.js";
import type { Command, HashRequest, Refusal, ReplyTo, View } from "../protocol.js";
import { Mirror } from "../storage/mirror.js";
import { Display } from "./display.js";
import { download } from "./download.js";
import { emit } from "./events.js";
import { type GivenLevel, levelOf } from "./level.js";
import { Runner } from "./runner.js";
import { Shell } from "./shell.js";

// A server has no HTMLElement, but must be able to import this file.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** `<rushlight-game>`: the whole game, fitted to the element's box. */
export class RushlightGame extends Base {
  /** Resolves once the game can be played, and rejects if it cannot start. */
  readonly ready: Promise<void>;

  readonly #shell = new Shell(this);
  #onFirstConnection: () => void = () => {};
  #display: Display | undefined;
  #runner: Runner | undefined;
  #mirror: Mirror | undefined;
  #failure: Error | undefined;

  constructor() {
    super();
    const connected = new Promise<void>((resolve) => {
      this.#onFirstConnection = resolve;
    });
    this.ready = connected.then(() => this.#start());
    this.ready.catch((error: unknown) => this.#fail(asError(error)));
  }

  connectedCallback(): void {
    this.#onFirstConnection();
    this.#mirror?.setActive(true);
    this.#openDisplay();
  }

  // The game itself is kept, in case the element is only being moved.
  disconnectedCallback(): void {
    this.#mirror?.setActive(false);
    this.#closeDisplay();
  }

  /** The view of headless play, or `{error}` while no game is open. */
  view(): View | Refusal {
    return this.#run((app) => app.view());
  }

  /** The rows on the screen. */
  screen(): string[] {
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

  /** Merges in an export, and returns a sentence on what came in. Throws on a bad file. */
  importData(text: string): string {
    return this.#run((app) => app.importData(text));
  }

  async #start(): Promise<void> {
    this.#mirror = this.#createMirror();
    this.#mirror?.setActive(this.isConnected);
    const replaySource = this.getAttribute("replay-src");
    const [wasm, level, replay] = await Promise.all([
      // An instance of its own: a crash harms no other game, and all is freed with the element.
      Instance.create(this.#mirror),
      levelOf(this),
      replaySource ? download(replaySource, LARGEST_FILE) : undefined,
      this.#mirror?.load(),
    ]);
    const opened = this.#createApp(wasm, level);
    if (replay) this.#watch(opened, replay);
    this.#runner = new Runner(opened, {
      onOutput: (bytes) => this.#display?.write(bytes),
      onSpeech: (lines) => this.#shell.speech.say(lines),
      onNotice: ({ kind, detail }) => emit(this, `rushlight-${kind}`, detail),
      onCrash: (error) => this.#fail(error),
    });
    if (this.#mirror?.trouble) this.#run((app) => app.setStorageTrouble(this.#mirror?.trouble));
    this.#shell.showGame();
    this.#openDisplay();
    if (this.hasAttribute("autofocus")) this.#display?.focus();
    emit(this, "rushlight-ready", null);
  }

  #createMirror(): Mirror | undefined {
    const name = this.getAttribute("storage") || "default";
    if (name === "none") return undefined;
    return new Mirror(name, {
      onTrouble: (reason) => this.#runner?.run((app) => app.setStorageTrouble(reason)),
      onChanged: () => this.#runner?.run((app) => app.storageChanged()),
      onClaimLost: () => this.#runner?.run((app) => app.claimLost()),
    });
  }

  #createApp(wasm: Instance, level: GivenLevel | undefined): App {
    try {
      return new App(
        wasm,
        { ...this.#options(), level: level?.content },
        { columns: 80, rows: 24 },
      );
    } catch (cause) {
      throw level ? new Error(`${level.source}: ${asError(cause).message}`, { cause }) : cause;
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
      daily: this.hasAttribute("daily"),
      name: attribute("name"),
      pageAddress: attribute("share-url"),
      stored: this.#mirror !== undefined,
    };
  }

  #openDisplay(): void {
    if (!this.isConnected || !this.#runner || this.#display) return;
    const display = new Display(this.#shell.box, {
      onInput: (bytes) => this.#run((app) => app.input(bytes, performance.now())),
      onResize: (size) => this.#run((app) => app.resize(size)),
    });
    this.#display = display;
    this.#run((app) => {
      app.resize(display.size);
      app.redraw();
    });
  }

  #closeDisplay(): void {
    this.#runner?.pause();
    this.#display?.dispose();
    this.#display = undefined;
  }

  #run<Value>(call: (app: App) => Value): Value {
    if (this.#runner) return this.#runner.run(call);
    throw this.#failure ?? new Error("the game is still loading: await the element's `ready`");
  }

  #fail(error: Error): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#closeDisplay();
    this.#runner = undefined;
    this.#mirror?.setActive(false);
    this.#mirror = undefined;
    this.#shell.showFailure(error.message);
    emit(this, "rushlight-error", { message: error.message });
  }
}
