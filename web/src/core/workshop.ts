// The editor's questions to the core, which has the only parser. See core/app/workshop.
import type { Bridge, NamedValues } from "./bridge.js";

/** Counted from 1, and the column in code points. */
export interface Place {
  line: number;
  column: number;
}

export interface Problem extends Place {
  cause: string;
}

/** A symbol, and how it is shown. */
export interface Swatch {
  symbol: string;
  name: string;
  group: string;
  /** Empty unless the level must be given it for the symbol to have this meaning. */
  legendLine: string;
  description: string;
  /** Its place among the tile font's pictures, counted from 1. With none, 0. */
  picture: number;
  ink: string;
  paper: string;
  isWall: boolean;
  /** The hero could start on it. */
  isFree: boolean;
}

export interface Row {
  line: number;
  /** As the core reads them, filled out with spaces. */
  symbols: string;
}

export interface Section {
  sort: "header" | "level" | "monster" | "person" | "item" | "trap" | "talk" | "ending";
  name: string;
  line: number;
  /** 0 unless it is a level. */
  depth: number;
  /** A legend's line has an empty key. */
  keys: (Place & { key: string })[];
  rows: Row[];
  symbols: Swatch[];
}

export interface Outline {
  title: string;
  /** If so, its problems are only of things that cannot be reached. */
  isPlayable: boolean;
  problems: Problem[];
  /** The header is the first. */
  sections: Section[];
  palette: Swatch[];
}

export interface NameGroup {
  heading: string;
  usage: string;
  names: { word: string; meaning: string }[];
  /** See core/content/level_file/names.hpp. */
  follows: string[];
}

export interface StartingPoints {
  examples: { title: string; blurb: string; text: string }[];
  kinds: string[];
}

export class Workshop {
  readonly #wasm: Bridge;
  readonly #pictures: string;

  constructor(wasm: Bridge, pictures: readonly string[] = []) {
    this.#wasm = wasm;
    this.#pictures = pictures.join(" ");
  }

  /** Its palette is for the level at `depth`. */
  outline(text: string, depth = 1): Outline {
    return JSON.parse(this.#call("outline", { text, depth, pictures: this.#pictures }));
  }

  names(): NameGroup[] {
    return JSON.parse(this.#call("names"));
  }

  startingPoints(): StartingPoints {
    return JSON.parse(this.#call("startingPoints"));
  }

  /** A legend and a picture. */
  generatedLevel(kind: string, seed: bigint): string {
    return this.#call("generatedLevel", { kind, seed });
  }

  /** Throws if it is too long, or is not plain text. */
  textOfFile(bytes: string | ArrayBuffer | Uint8Array): string {
    return this.#call("textOfFile", { bytes });
  }

  #call(name: string, values: NamedValues = {}): string {
    const wasm = this.#wasm;
    const answer = wasm.exports.workshop_call(wasm.give(name), wasm.giveArguments(values));
    return wasm.take(wasm.checked(answer));
  }
}
