#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// Next to each other, with no corner between, and neither inside rock.
bool within_reach(const Game& game, const Creature& a, const Creature& b);

Cost perform(Game& game, Move command);
Cost perform(Game& game, Phase command);

}  // namespace rl
