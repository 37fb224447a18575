// An adventure is the same game natively and in wasm, and a faulty one is refused alike.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { createGame } from "rushlight/engine";
import { Dice } from "./support/dice.js";
import { assertSameGame, playNatively } from "./support/native.js";
import { Player } from "./support/player.js";
import { wizardIn } from "./support/wizard.js";

const EXAMPLES = "examples/adventures";
const FILES = [
  "tests/adventures/candle-warden.txt",
  ...readdirSync(EXAMPLES).map((name) => `${EXAMPLES}/${name}`),
];
const GAMES = 6;
const MOST_COMMANDS = 300;

/** `act` plays a command in wasm. The first must give a view. */
function playAtRandom(act, firstCommand, dice) {
  const player = new Player(dice);
  const commands = [];
  const replies = [];
  let view;

  const play = (command) => {
    const reply = act(command);
    commands.push(command);
    replies.push(reply);
    if ("map" in reply) view = reply;
  };
  play({ do: "answer", yes: false }); // It may open with a talk.
  play(firstCommand);
  while (view.status === "playing" && commands.length < MOST_COMMANDS)
    play(dice.below(150) === 0 ? { do: "restart" } : player.choose(view));
  play({ do: "hash" });
  return { commands, replies };
}

for (const file of FILES) {
  const level = readFileSync(file, "utf8");

  test(`${GAMES} games of ${file} are the same natively and in wasm`, async () => {
    const finalHashes = new Set();
    for (let number = 0; number < GAMES; number++) {
      const seed = String(number);
      const game = await createGame({ level, seed });
      const opening = game.view();
      const played = playAtRandom((command) => game.act(command), { do: "wait" }, new Dice(number));
      game.dispose();
      const lines = playNatively(["--level", file, "--seed", seed], played.commands);
      assertSameGame(lines, { ...played, replies: [opening, ...played.replies] }, seed);
      finalHashes.add(played.replies.at(-1).hash);
    }
    assert.equal(finalHashes.size, GAMES);
  });

  // Random play solves no puzzle, so a wizard is put down on each level in turn.
  test(`each level of ${file} is the same natively and in wasm`, (context) => {
    const levels = level.match(/^== level/gm).length;
    for (let depth = 1; depth <= levels; depth++) {
      const seed = String(depth);
      const act = wizardIn(context, { level, seed });
      const { commands, replies } = playAtRandom(act, { do: "warp", depth }, new Dice(depth));
      assert.equal(replies[1].depth, depth);
      const lines = playNatively(["--level", file, "--seed", seed, "--wizard"], commands);
      assertSameGame(lines.slice(1), { commands: commands.slice(1), replies }, seed);
    }
  });
}

test("a file's error has a line for each mistake", async () => {
  await assert.rejects(createGame({ level: "x: trol\ny: 2 orcs\n#@xy>#" }), {
    message: /^line 1, column 4: unknown name "trol".*\nline 2, column 4: only items.*$/,
  });
});
