// rushlight/engine: headless play, with no DOM.

import { type Bridge, commandLine } from "./core/bridge.js";
import { entropy } from "./core/entropy.js";
import type { SessionHandle } from "./core/exports.js";
import { createInstance } from "./core/instance.js";
import { loadModule, readOrFetchFile, shared } from "./core/load.js";
import type { StartOptions } from "./core/options.js";
import type { Command, HashRequest, ReplyTo, View } from "./protocol.js";

export type * from "./protocol.js";
export type { StartOptions };

export interface Game {
  view(): View;
  /** Plays one command. A malformed one gives `{error}` and changes nothing. */
  act<Request extends Command | HashRequest>(command: Request): ReplyTo<Request>;
  /** Frees the game now, without waiting for the garbage collector. */
  dispose(): void;
}

// All games share one instance: a browser allows only a hundred or so at a time.
const sharedInstance = shared(async () => createInstance(await loadModule(readOrFetchFile)));
const abandoned = new FinalizationRegistry<() => void>((free) => free());

class Session implements Game {
  readonly #wasm: Bridge;
  #handle: SessionHandle | undefined;

  constructor(wasm: Bridge, { mode, seed, level, calling }: StartOptions) {
    const { session_start, session_free } = wasm.exports;
    const handle = wasm.checked(
      session_start(wasm.giveArguments({ mode, seed: seed ?? entropy(), level, calling })),
    );
    this.#wasm = wasm;
    this.#handle = handle;
    abandoned.register(this, () => session_free(handle), this);
  }

  view(): View {
    return JSON.parse(this.#wasm.take(this.#wasm.exports.session_view(this.#liveHandle())));
  }

  act<Request extends Command | HashRequest>(command: Request): ReplyTo<Request> {
    const wasm = this.#wasm;
    const reply = wasm.exports.session_act(this.#liveHandle(), wasm.give(commandLine(command)));
    return JSON.parse(wasm.take(reply));
  }

  dispose(): void {
    if (this.#handle === undefined) return;
    abandoned.unregister(this);
    this.#wasm.exports.session_free(this.#handle);
    this.#handle = undefined;
  }

  #liveHandle(): SessionHandle {
    if (this.#handle === undefined) throw new Error("this game has been disposed of");
    return this.#handle;
  }
}

/** Starts a game. Rejects on a bad mode, calling or level, or a wasm file that will not load. */
export async function createGame(options: StartOptions = {}): Promise<Game> {
  return new Session(await sharedInstance(), options);
}
