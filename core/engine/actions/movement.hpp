#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// Next to each other, with no corner between, and neither inside rock.
bool within_reach(const Game& game, const Creature& a, const Creature& b);

// Neither gripped nor caught in a trap.
bool is_free_to_leave(const Game& game);

// Puts the hero there, with all that comes of a step.
void advance(Game& game, Pos to);

// Without this, an ally could plug a corridor for good.
void change_places(Game& game, Monster& ally);

Cost perform(Game& game, Move command);
Cost perform(Game& game, Phase command);

}  // namespace rl
