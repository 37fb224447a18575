import type { Refusal, Reply, View } from "../protocol.js";
import type { Voice } from "../sound/voices.js";
import { type Bridge, commandLine, type NamedValues } from "./bridge.js";
import { entropy } from "./entropy.js";
import type { AppHandle } from "./exports.js";
import type { NewGameOptions } from "./options.js";

/** kLargestFile of core/protocol/storage.hpp. */
export const LARGEST_FILE = 256 * 1024 * 1024;

const unixSeconds = (): number => Math.floor(Date.now() / 1000);

export interface GridSize {
  columns: number;
  rows: number;
}

export interface WantedGrid {
  /** The least that shows all of a small level or a recording. */
  least: GridSize;
  /** All that the game has a use for. */
  desktop: GridSize;
}

export interface AppOptions extends NewGameOptions {
  name?: string | undefined;
  pageAddress?: string | undefined;
  /** The ids of the pictures in the tile font, in order, parted by spaces. */
  pictures: string;
  /** Whether the instance was given a folder to save in. */
  stored: boolean;
  /** The seed that this game last played, and those of its neighbours, parted by spaces. */
  ownSeed?: string | undefined;
  otherSeeds?: string | undefined;
  isDraft: boolean;
  hasWorkshop: boolean;
  reducedMotion: boolean;
  touch: boolean;
}

/** Of core/app/game_options.hpp. */
export interface DraftStart {
  depth: number;
  cell?: { x: number; y: number } | undefined;
  pages?: boolean;
}

export interface TouchButton {
  label: string;
  /** Its place on the pad, as a step from the centre. */
  pad: [x: number, y: number] | null;
  /** The pad may be put away, since taps on the map do as well. */
  folds: boolean;
}

/** Of core/protocol/cue.hpp. */
export interface Cue {
  voice: Voice;
  /** In 100. */
  loudness: number;
  /** In cells, from the hero. */
  east: number;
  muffled: boolean;
}

export interface HostRequest {
  kind: "copy" | "saveFile" | "pickFile" | "copyLink" | "openWorkshop";
  name: string;
  text: string;
}

export type HostEvent =
  { kind: "turn" | "end"; detail: View } | { kind: "message"; detail: { text: string } };

/** The interactive game of core/app/app.hpp. It lives as long as its instance. */
export class App {
  readonly #wasm: Bridge;
  readonly #handle: AppHandle;

  constructor(wasm: Bridge, options: AppOptions, size: GridSize) {
    const values = { ...options, ...size, entropy: entropy(), unixSeconds: unixSeconds() };
    this.#wasm = wasm;
    this.#handle = wasm.checked(wasm.exports.app_start(wasm.giveArguments(values)));
  }

  input(bytes: string, now: number, held: boolean): void {
    this.#wasm.exports.app_input(this.#handle, this.#wasm.give(bytes), now, held);
  }

  takeOutput(): string {
    return this.#wasm.take(this.#wasm.exports.app_take_output(this.#handle));
  }

  resize(size: GridSize): void {
    this.#call("resize", { ...size });
  }

  redraw(): void {
    this.#call("redraw");
  }

  inform(news: string): void {
    this.#call("inform", { news });
  }

  followDraft(level: string, start?: DraftStart): void {
    const { depth, cell, pages } = start ?? {};
    this.#call("followDraft", { level, depth, pages, onCell: cell !== undefined, ...cell });
  }

  setClock(): void {
    this.#call("setClock", { unixSeconds: unixSeconds() });
  }

  nextTick(): number | undefined {
    const time = this.#call("nextTick");
    return time ? Number(time) : undefined;
  }

  tick(now: number): void {
    this.#call("tick", { now: Math.floor(now) });
  }

  takeSpeech(): string[] {
    return this.#lines("takeSpeech");
  }

  screen(): string[] {
    return this.#lines("screen");
  }

  takeHostRequests(): HostRequest[] {
    return this.#objects("takeHostRequests");
  }

  save(): void {
    this.#call("save");
  }

  wantsCharacter(character: string): boolean {
    return this.#call("wantsCharacter", { codePoint: character.codePointAt(0) }) === "true";
  }

  takesText(): boolean {
    return this.#call("takesText") === "true";
  }

  scrolls(): boolean {
    return this.#call("scrolls") === "true";
  }

  buttons(): TouchButton[] {
    return this.#objects("buttons");
  }

  pressButton(label: string, now: number, held: boolean): void {
    this.#call("pressButton", { label, now: Math.floor(now), held });
  }

  showInTheme(id: string): void {
    this.#call("showInTheme", { id });
  }

  setGraphics(word: string): void {
    this.#call("setGraphics", { word });
  }

  wantedGrid(): WantedGrid {
    return JSON.parse(this.#call("wantedGrid"));
  }

  /** As `#rrggbb`. */
  pageColor(): string {
    return this.#call("pageColor");
  }

  textScale(): number {
    return Number(this.#call("textScale")) || 1;
  }

  setTextScale(scale: number): void {
    this.#call("setTextScale", { scale: String(scale) });
  }

  showsArrows(): boolean {
    return this.#call("showsArrows") === "true";
  }

  chooseArrows(on: boolean): void {
    this.#call("chooseArrows", { on });
  }

  soundIsOn(): boolean {
    return this.#call("soundIsOn") === "true";
  }

  chooseSound(on: boolean): void {
    this.#call("chooseSound", { on });
  }

  /** For a player who has never chosen. */
  suggestSound(on: boolean): void {
    this.#call("suggestSound", { on });
  }

  takeCues(): Cue[] {
    return this.#objects("takeCues");
  }

  exportData(): string {
    return this.#call("exportData");
  }

  importData(text: string): string {
    return this.#call("importData", { text });
  }

  watch(cast: ArrayBuffer): void {
    this.#call("watch", { cast });
  }

  openFile(bytes: ArrayBuffer): void {
    this.#call("openFile", { bytes });
  }

  setStorageTrouble(reason: string | undefined): void {
    this.#call("setStorageTrouble", { reason });
  }

  storageChanged(): void {
    this.#call("storageChanged");
  }

  setLoading(loading: boolean): void {
    this.#call("setLoading", { loading });
  }

  claimLost(): void {
    this.#call("claimLost");
  }

  catchUp(): void {
    this.#call("catchUp");
  }

  view(): View | Refusal {
    return JSON.parse(this.#call("view"));
  }

  act(command: unknown): Reply {
    return JSON.parse(this.#call("act", { command: commandLine(command) }));
  }

  newGame({ mode, seed, level, daily, calling }: NewGameOptions): void {
    this.#call("newGame", { mode, seed, level, calling, daily: Boolean(daily) });
  }

  takeHostEvents(): HostEvent[] {
    return this.#objects("takeHostEvents");
  }

  #call(name: string, values: NamedValues = {}): string {
    const wasm = this.#wasm;
    const answer = wasm.exports.app_call(this.#handle, wasm.give(name), wasm.giveArguments(values));
    return wasm.take(wasm.checked(answer));
  }

  #lines(name: string): string[] {
    return this.#call(name).split("\n").slice(0, -1);
  }

  #objects<Item>(name: string): Item[] {
    return this.#lines(name).map((line): Item => JSON.parse(line));
  }
}
