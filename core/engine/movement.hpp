#pragma once

#include "engine/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// Next to each other, with no corner between.
bool within_reach(const Game& game, const Creature& a, const Creature& b);

// Moves any creature onto a free cell, and lets the ground there act on it.
void step_onto(Game& game, Creature& creature, Pos cell);

Cost perform(Game& game, Move command);

}  // namespace rl
