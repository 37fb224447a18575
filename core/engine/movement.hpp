#pragma once

#include "engine/game.hpp"
#include "protocol/command.hpp"

namespace rl {

bool is_occupied(const Game& game, Pos cell);

// Next to each other, with no corner between.
bool within_reach(const Game& game, const Creature& a, const Creature& b);

Cost perform(Game& game, Move command);

}  // namespace rl
