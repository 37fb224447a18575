import type { Refusal, Reply, View } from "../protocol.js";
import { entropy } from "./entropy.js";
import type { AppHandle } from "./exports.js";
import type { Instance } from "./instance.js";
import type { NewGameOptions } from "./options.js";

/** kLargestFile of core/records/storage.hpp. */
export const LARGEST_FILE = 32 * 1024 * 1024;

const unixSeconds = (): number => Date.now() / 1000;

export interface GridSize {
  columns: number;
  rows: number;
}

export interface AppOptions extends NewGameOptions {
  name?: string | undefined;
  pageAddress?: string | undefined;
  /** Whether the instance was given a folder to save in. */
  stored: boolean;
  reducedMotion: boolean;
  touch: boolean;
}

export interface TouchButton {
  label: string;
  /** Its place on the pad, as a step from the centre. */
  pad: [x: number, y: number] | null;
}

export interface HostRequest {
  kind: "copy" | "saveFile" | "pickFile";
  name: string;
  text: string;
}

export type HostEvent =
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
      Boolean(options.daily),
      wasm.give(options.name),
      wasm.give(options.pageAddress),
      options.stored,
      options.reducedMotion,
      options.touch,
      entropy(),
      unixSeconds(),
      size.columns,
      size.rows,
    );
    const error = wasm.takeError(wasm.exports.app_error(this.#handle));
    if (error) throw error;
  }

  input(bytes: string, now: number): void {
    this.#wasm.exports.app_input(this.#handle, this.#wasm.give(bytes), now);
  }

  wantsCharacter(character: string): boolean {
    return this.#wasm.exports.app_wants_character(this.#handle, character.codePointAt(0) ?? 0) > 0;
  }

  takesText(): boolean {
    return this.#wasm.exports.app_takes_text(this.#handle) > 0;
  }

  buttons(): TouchButton[] {
    const lines = this.#wasm.takeLines(this.#wasm.exports.app_buttons(this.#handle));
    return lines.map((line): TouchButton => JSON.parse(line));
  }

  pressButton(label: string, now: number, held: boolean): void {
    this.#wasm.exports.app_press_button(this.#handle, this.#wasm.give(label), now, held);
  }

  showInTheme(id: string): void {
    this.#wasm.exports.app_show_in_theme(this.#handle, this.#wasm.give(id));
  }

  /** As `#rrggbb`. */
  pageColor(): string {
    return `#${this.#wasm.exports.app_page_color(this.#handle).toString(16).padStart(6, "0")}`;
  }

  resize(size: GridSize): void {
    this.#wasm.exports.app_resize(this.#handle, size.columns, size.rows);
  }

  redraw(): void {
    this.#wasm.exports.app_redraw(this.#handle);
  }

  setClock(): void {
    this.#wasm.exports.app_set_clock(this.#handle, unixSeconds());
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

  takeSpeech(): string[] {
    return this.#wasm.takeLines(this.#wasm.exports.app_take_speech(this.#handle));
  }

  takeHostEvents(): HostEvent[] {
    const lines = this.#wasm.takeLines(this.#wasm.exports.app_take_host_events(this.#handle));
    return lines.map((line): HostEvent => JSON.parse(line));
  }

  takeHostRequests(): HostRequest[] {
    const lines = this.#wasm.takeLines(this.#wasm.exports.app_take_host_requests(this.#handle));
    return lines.map((line): HostRequest => JSON.parse(line));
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

  newGame({ mode, seed, level, daily }: NewGameOptions): void {
    const wasm = this.#wasm;
    const error = wasm.takeError(
      wasm.exports.app_new_game(
        this.#handle,
        wasm.give(mode),
        wasm.give(seed),
        wasm.give(level),
        Boolean(daily),
      ),
    );
    if (error) throw error;
  }

  save(): void {
    this.#wasm.exports.app_save(this.#handle);
  }

  exportData(): string {
    return this.#wasm.take(this.#wasm.exports.app_export_data(this.#handle));
  }

  importData(text: string): string {
    const wasm = this.#wasm;
    const reply = wasm.takeJson<{ report: string } | Refusal>(
      wasm.exports.app_import_data(this.#handle, wasm.give(text ?? "")),
    );
    if ("error" in reply) throw new Error(reply.error);
    return reply.report;
  }

  openFile(bytes: ArrayBuffer): void {
    this.#wasm.exports.app_open_file(this.#handle, this.#wasm.give(bytes));
  }

  watch(cast: ArrayBuffer): void {
    const wasm = this.#wasm;
    const error = wasm.takeError(wasm.exports.app_watch(this.#handle, wasm.give(cast)));
    if (error) throw error;
  }

  inform(news: string): void {
    this.#wasm.exports.app_inform(this.#handle, this.#wasm.give(news));
  }

  setStorageTrouble(reason: string | undefined): void {
    if (reason === undefined) this.#wasm.exports.app_storage_recovered(this.#handle);
    else this.#wasm.exports.app_storage_failed(this.#handle, this.#wasm.give(reason));
  }

  storageChanged(): void {
    this.#wasm.exports.app_storage_changed(this.#handle);
  }

  claimLost(): void {
    this.#wasm.exports.app_claim_lost(this.#handle);
  }
}
