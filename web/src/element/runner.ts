import type { App, HostEvent } from "../core/app.js";
import { serveHostRequest } from "./host-requests.js";

export interface RunnerListener {
  onOutput(bytes: string): void;
  /** For whatever shows the state of the game outside the grid. */
  onChange(app: App): void;
  onSpeech(lines: string[]): void;
  onNotice(notice: HostEvent): void;
  onCrash(error: Error): void;
}

/** Passes on what each call to the app brings about, and keeps the one timer that it asks for. */
export class Runner {
  readonly #app: App;
  readonly #listener: RunnerListener;
  readonly #notices: HostEvent[] = [];
  readonly #news = new Map<string, (app: App) => void>();
  #announcing = false;
  #isSeen = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, listener: RunnerListener) {
    this.#app = app;
    this.#listener = listener;
  }

  run<Value>(call: (app: App) => Value): Value {
    try {
      this.#app.setClock();
      this.#passOnNews();
      const value = call(this.#app);
      const output = this.#isSeen && this.#app.takeOutput();
      if (output) this.#listener.onOutput(output);
      this.#listener.onChange(this.#app);
      this.#app.save();
      for (const request of this.#app.takeHostRequests())
        serveHostRequest(request, (next) => this.run(next));
      this.#listener.onSpeech(this.#app.takeSpeech());
      this.#schedule();
      this.#announce();
      return value;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.#listener.onCrash(error);
      throw error;
    }
  }

  /** Out of sight, the news waits until the app is next called, and only the latest of each kind. */
  tell(kind: string, call: (app: App) => void): void {
    const isFirst = this.#news.size === 0;
    this.#news.set(kind, call);
    if (isFirst && this.#isSeen) queueMicrotask(() => this.#isSeen && this.run(() => {}));
  }

  /** Out of sight it paints nothing, and has no timer, which would also keep it in memory. */
  setSeen(isSeen: boolean): void {
    if (isSeen === this.#isSeen) return;
    this.#isSeen = isSeen;
    if (isSeen) this.run(() => {});
    else this.#schedule();
  }

  #passOnNews(): void {
    for (const [kind, call] of this.#news) {
      this.#news.delete(kind);
      call(this.#app);
    }
  }

  #schedule(): void {
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#timer = undefined;
    const due = this.#isSeen ? this.#app.nextTick() : undefined;
    if (due === undefined) return;
    const tick = (): void => this.run((app) => app.tick(performance.now()));
    this.#timer = setTimeout(tick, Math.ceil(due - performance.now()));
  }

  // A listener may answer a notice with a command. The queue keeps the news in order, and the
  // stack flat however long that goes on.
  #announce(): void {
    this.#notices.push(...this.#app.takeHostEvents());
    if (this.#announcing) return;
    this.#announcing = true;
    for (let notice = this.#notices.shift(); notice; notice = this.#notices.shift()) {
      this.#listener.onNotice(notice);
    }
    this.#announcing = false;
  }
}
