// The same seeds and commands must give the same game natively and in wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "rushlight/engine";
import { Dice } from "./support/dice.js";
import { assertSameGame, playNatively } from "./support/native.js";
import { Player } from "./support/player.js";

/** Give every new mode a row, with what its games must reach between them to count as a test. */
const MODES = [
  { mode: "descent", games: 100, least: { deaths: 8, depths: 5, commands: 20_000 } },
  { mode: "hoard", games: 20, least: { deaths: 5, commands: 1000 } },
  { mode: "maze", games: 20, fourWay: true, least: { depths: 2, commands: 2000 } },
  { mode: "arena", games: 40, fourWay: true, least: { deaths: 10, depths: 2, commands: 300 } },
  { mode: "tutorial", games: 10, least: { commands: 500 } },
  ...["cutpurse", "lamplighter", "bellringer", "debtor"].map((calling) => ({
    mode: "heist",
    calling,
    games: 3,
    least: { commands: 150 },
  })),
];

/** Most games are cut short, to leave time for some to go deep. */
const GAME_LENGTHS = [200, 200, 200, 2500];
const COMMANDS_AFTER_THE_END = 3;
const ODD_SEEDS = ["0", "4294967296", "18446744073709551615", "18446744073709551616", "ĉu 🕯 灯"];

/** Turns a diagonal such as "ne" into "n" or "e". */
function straightened(command, dice) {
  if (typeof command?.dir !== "string") return command;
  return { ...command, dir: dice.pick([...command.dir]) };
}

async function playInWasm({ mode, calling, fourWay }, seed, dice) {
  const game = await createGame({ mode, seed, calling });
  const player = new Player(dice);
  const length = dice.pick(GAME_LENGTHS);
  const commands = [];
  const replies = [game.view()];
  let view = replies[0];

  const play = (command) => {
    const reply = game.act(command);
    commands.push(command);
    replies.push(reply);
    if ("map" in reply) view = reply;
  };
  while (view.status === "playing" && commands.length < length) {
    const command = player.choose(view);
    play(fourWay ? straightened(command, dice) : command);
    if (view.status === "won") play({ do: "continue" });
  }
  for (let extra = 0; extra < COMMANDS_AFTER_THE_END; extra++) play(player.choose(view));
  play({ do: "hash" });
  game.dispose();
  return { commands, replies, lastView: view };
}

for (const { mode, calling, games, fourWay, least } of MODES) {
  test(`${games} games of ${calling ?? mode} are the same natively and in wasm`, async (t) => {
    const reached = { deaths: 0, depths: 0, commands: 0 };
    const finalHashes = new Set();

    for (let number = 0; number < games; number++) {
      const seed = ODD_SEEDS[number] ?? String(number);
      const game = await playInWasm({ mode, calling, fourWay }, seed, new Dice(number));
      const options = ["--mode", mode, "--seed", seed, ...(calling ? ["--calling", calling] : [])];
      assertSameGame(playNatively(options, game.commands), game, seed);

      if (game.lastView.status === "died") reached.deaths++;
      reached.depths = Math.max(reached.depths, game.lastView.depth);
      reached.commands += game.commands.length;
      finalHashes.add(game.replies.at(-1).hash);
    }

    t.diagnostic(JSON.stringify(reached));
    assert.equal(finalHashes.size, games);
    for (const [what, wanted] of Object.entries(least)) {
      assert.ok(reached[what] >= wanted, `only ${reached[what]} ${what}; wanted ${wanted}`);
    }
  });
}
