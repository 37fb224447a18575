#pragma once

#include <cstdint>
#include <vector>

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// The play that the benchmarks replay. It is made afresh on each run, so it follows the rules.
namespace rl {

struct Playthrough {
  Game start;
  std::vector<Command> commands;
  int turns = 0;
  int deepest = 0;
};

// The careful bot plays Descent from seed 1 on, until it has been to the bottom. These are the
// three deepest of its games, the deepest first.
const std::vector<Playthrough>& careful_games();

Playthrough careful_heist();  // From seed 1.

// From its heists of seed 1 on: all the play on one floor after the alarm had reached "roused".
const std::vector<Playthrough>& roused_floors();

// A place where the hero of one of those games stood.
struct Standpoint {
  const Level* level = nullptr;
  Pos pos;
};

// Evenly spread over the commands of the deepest game.
const std::vector<Standpoint>& standpoints();

}  // namespace rl
