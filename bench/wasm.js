// The `headless` benchmark of turns.cpp, in the wasm that ships.
import { createGame } from "rushlight/engine";

const ROUNDS = 5;

// Only the time inside the module counts: natively, nobody parses the replies either.
let millisecondsInside = 0;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const { exports } = await instantiate(...args);
  const session_act = (session, command) => {
    const began = performance.now();
    const reply = exports.session_act(session, command);
    millisecondsInside += performance.now() - began;
    return reply;
  };
  return { exports: { ...exports, session_act } };
};

export async function secondsInWasm({ seed, commands }) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const game = await createGame({ mode: "descent", seed });
    millisecondsInside = 0;
    for (const command of commands) game.act(command);
    rounds.push(millisecondsInside / 1000);
    game.dispose();
  }
  return Math.min(...rounds);
}
