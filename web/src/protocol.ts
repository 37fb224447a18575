// The JSON of headless play, as core/protocol defines it.

export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/** An item's letter in the pack. */
export type Letter = string;

/** Who the hero of a heist is. */
export type Calling = "cutpurse" | "lamplighter" | "bellringer" | "debtor";

/** A thief's verbs, in a heist. The last four are each one calling's own, in the order above. */
export type Trick =
  "toss" | "stub" | "flare" | "steal" | "bargain" | "flit" | "beckon" | "peal" | "borrow";

export type Command =
  | { do: "move" | "phase"; dir: Direction }
  | { do: "wait" | "veil" | "search" | "pickup" | "descend" | "ascend" | "quit" | "continue" }
  | { do: "restart" }
  | { do: "use" | "equip" | "unequip" | "drop"; item: Letter }
  | { do: "throw" | "zap"; item: Letter; x: number; y: number }
  | { do: "nickname"; item: Letter; name: string }
  | { do: "answer"; yes: boolean }
  | { do: "choose"; choice: string }
  | { do: "act"; trick: Trick; x: number; y: number }
  | { do: "act"; trick: "flare" | "borrow" }
  | WizardCommand;

/** These are refused outside wizard mode, which only the terminal program has. */
export type WizardCommand =
  { do: "warp"; depth: number } | { do: "conjure"; id: string } | { do: "invulnerable" };

/** Asks for the hash of the whole game state. It takes no turn. */
export interface HashRequest {
  do: "hash";
}

/** A cell of the map. `y` grows southward. */
export interface Position {
  x: number;
  y: number;
}

export type Condition =
  | "asleep"
  | "frozen"
  | "fainted"
  | "held"
  | "trapped"
  | "gripped"
  | "burning"
  | "confused"
  | "blind"
  | "hallucinating"
  | "slowed"
  | "weakened"
  | "cancelled"
  | "fleeing"
  | "hasted"
  | "levitating"
  | "invisible"
  | "seeing_invisible"
  | "sensing_monsters"
  | "confusing_touch"
  | "sprawled"
  | "dazzled"
  | "disguised"
  | "fireproof";

export interface Hero extends Position {
  hp: number;
  maxHp: number;
  gold: number;
  level: number;
  xp: number;
  strength: number;
  maxStrength: number;
  armour: number;
  hunger: "fed" | "hungry" | "weak" | "starving";
  conditions: Condition[];
  veiled: boolean;
  /** From how many cells away an unwary monster would see the hero. */
  visibility: number;
  /** How many cells of path a step carries from here. */
  noise: number;
  /** This and the next three are present only in a heist. */
  calling?: Calling;
  /** The ids of those that have been bought. */
  boons?: string[];
  /** How much of the rush is left to burn. */
  rush?: number;
  /** Gold left with the fence, which scores even if the hero dies. */
  banked?: number;
}

export interface Monster extends Position {
  name: string;
  hp: number;
  maxHp: number;
  state: "resting" | "wandering" | "angered";
  /** It goes to look at a `"sound"`, and searches along the `"trail"` of a hero that it has lost. */
  noticed: "nothing" | "sound" | "hero" | "trail" | "foe";
  conditions: Condition[];
  /** Present for a person in an adventure: a move into them starts a talk. */
  talks?: true;
  /** This and `side` are present only in a heist. */
  facing?: Direction;
  side?: "watch" | "gloam" | "ally" | "none";
}

/** Keys, tools and things are only in adventures and heists. `use` works a tool. */
export type Category =
  | "amulet"
  | "weapon"
  | "armour"
  | "ring"
  | "wand"
  | "potion"
  | "scroll"
  | "food"
  | "gold"
  | "key"
  | "tool"
  | "thing";

export interface Item {
  /** As the hero knows it: "2 murky potions". */
  name: string;
  category: Category;
  count: number;
}

export interface FloorItem extends Item, Position {}

export interface PackItem extends Item {
  item: Letter;
  equipped: boolean;
}

export interface Trap extends Position {
  name: string;
}

/** One cell of fire, gas or smoke. */
export interface Cloud extends Position {
  name: "fire" | "poison gas" | "sleeping gas" | "dizzy gas" | "smoke" | "burning stub";
}

/** Reply with `choose` if there are choices, else with `answer`. Answering no always declines. */
export interface Question {
  /** A heist asks about a `"house"`, as it opens and after floor 3, a `"fence"` and a `"bargain"`. */
  topic: string;
  /** Who is speaking in a `"talk"`, if anyone is named. Its text has a line for each paragraph. */
  speaker?: string;
  text: string;
  choices: { choice: string; label: string }[];
}

export interface Ending {
  cause: string;
  score: number;
  /** Whether `continue` would begin a harder round. */
  canContinue: boolean;
}

/** The level that the hero is on in an adventure. Its name and task may be empty. */
export interface Chapter {
  name: string;
  task: string;
  turnsLeft: number | null;
}

/** All that the hero knows. */
export interface View {
  turn: number;
  status: "playing" | "won" | "died" | "quit";
  depth: number;
  /** Present only in an adventure. */
  chapter?: Chapter;
  mode: string;
  seed: string;
  wizard: boolean;
  hero: Hero;
  /** `map[y][x]` is the glyph that the player sees, or a space where nothing is known. */
  map: string[];
  monsters: Monster[];
  /** From quiet to hue and cry. This and the next three are present only in a heist. */
  alarm?: 0 | 1 | 2 | 3;
  /** Where the hero would be seen, were the next move to end there. */
  watched?: Position[];
  /** Where the hero would be struck. */
  threatened?: Position[];
  /** Where something out of sight walks or snores. */
  heard?: Position[];
  items: FloorItem[];
  traps: Trap[];
  clouds: Cloud[];
  pack: PackItem[];
  /** What the last command brought about. Each paragraph of an adventure's pages is one too. */
  messages: string[];
  question: Question | null;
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
  /** `"heist"`, `"hoard"`, `"maze"`, `"arena"`, `"tutorial"`, or if absent `"descent"`. */
  mode?: string | undefined;
  /** A {@link Calling}, for a heist alone. If absent, the element asks and the engine takes the cutpurse. */
  calling?: string | undefined;
  /** A 64-bit number, or any other text, which is hashed. A fresh one if absent. */
  seed?: string | number | bigint | undefined;
}
