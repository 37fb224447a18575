// The JSON of headless play, as core/protocol defines it.

export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

export type Command =
  { do: "move"; dir: Direction } | { do: "wait" } | { do: "descend" } | { do: "quit" };

/** Asks for the hash of the whole game state. It takes no turn. */
export interface HashRequest {
  do: "hash";
}

/** A cell of the map. `y` grows southward. */
export interface Position {
  x: number;
  y: number;
}

export interface Hero extends Position {
  hp: number;
  maxHp: number;
  gold: number;
  level: number;
  xp: number;
  strength: number;
  maxStrength: number;
  armour: number;
}

export interface Monster extends Position {
  name: string;
  hp: number;
  maxHp: number;
  state: "resting" | "wandering" | "angered";
}

export interface FloorItem extends Position {
  name: string;
}

export interface Ending {
  cause: string;
  score: number;
}

/** All that the hero knows. */
export interface View {
  turn: number;
  status: "playing" | "won" | "died" | "quit";
  depth: number;
  mode: string;
  seed: string;
  hero: Hero;
  /** `map[y][x]` is the glyph that the player sees, or a space where nothing is known. */
  map: string[];
  monsters: Monster[];
  items: FloorItem[];
  pack: unknown[];
  /** What the last command brought about. */
  messages: string[];
  question: null;
  ending: Ending | null;
}

export interface Hash {
  hash: string;
}

/** The reply to a request that makes no sense. The game is unchanged. */
export interface Refusal {
  error: string;
}

export type Reply = View | Hash | Refusal;

export type ReplyTo<Request> = (Request extends HashRequest ? Hash : View) | Refusal;

export interface GameOptions {
  /** `"descent"` if absent. */
  mode?: string | undefined;
  /** A 64-bit number, or any other text, which is hashed. A fresh one if absent. */
  seed?: string | number | bigint | undefined;
}
