import type { Refusal, Reply, View } from "../protocol.js";
import { entropy } from "./entropy.js";
import type { AppHandle } from "./exports.js";
import type { Instance } from "./instance.js";
import type { StartOptions } from "./options.js";

export interface GridSize {
  columns: number;
  rows: number;
}

export interface AppOptions extends StartOptions {
  name?: string | undefined;
}

export type Notice =
  { kind: "turn" | "end"; detail: View } | { kind: "message"; detail: { text: string } };

/** The interactive game of core/app/app.hpp. It lives as long as its instance. */
export class App {
  readonly #wasm: Instance;
  readonly #handle: AppHandle;

  constructor(wasm: Instance, options: AppOptions, size: GridSize) {
    this.#wasm = wasm;
    this.#handle = wasm.exports.app_start(
      wasm.give(options.mode),
      wasm.give(options.seed),
      wasm.give(options.level),
      wasm.give(options.name),
      entropy(),
      size.columns,
      size.rows,
    );
    const error = wasm.takeError(wasm.exports.app_error(this.#handle));
    if (error) throw error;
  }

  input(bytes: string, now: number): void {
    this.#wasm.exports.app_input(this.#handle, this.#wasm.give(bytes), now);
  }

  resize(size: GridSize): void {
    this.#wasm.exports.app_resize(this.#handle, size.columns, size.rows);
  }

  redraw(): void {
    this.#wasm.exports.app_redraw(this.#handle);
  }

  nextTick(): number | undefined {
    const time = this.#wasm.exports.app_next_tick(this.#handle);
    return time < 0 ? undefined : time;
  }

  tick(now: number): void {
    this.#wasm.exports.app_tick(this.#handle, now);
  }

  takeOutput(): string {
    return this.#wasm.take(this.#wasm.exports.app_take_output(this.#handle));
  }

  takeNotices(): Notice[] {
    const lines = this.#wasm.takeLines(this.#wasm.exports.app_take_notices(this.#handle));
    return lines.map((line): Notice => JSON.parse(line));
  }

  screen(): string[] {
    return this.#wasm.takeLines(this.#wasm.exports.app_screen(this.#handle));
  }

  view(): View | Refusal {
    return this.#wasm.takeJson(this.#wasm.exports.app_view(this.#handle));
  }

  act(command: unknown): Reply {
    const wasm = this.#wasm;
    return wasm.takeJson(wasm.exports.app_act(this.#handle, wasm.giveJson(command)));
  }

  newGame({ mode, seed, level }: StartOptions): void {
    const wasm = this.#wasm;
    const error = wasm.takeError(
      wasm.exports.app_new_game(this.#handle, wasm.give(mode), wasm.give(seed), wasm.give(level)),
    );
    if (error) throw error;
  }
}
