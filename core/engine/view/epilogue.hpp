#pragma once

#include <vector>

#include "engine/state/game.hpp"

namespace rl {

// Once the game is over: what the unknown things in the pack were, and which things might have
// saved a hero who died.
std::vector<Revelation> revelations_of(const Game& game);

}  // namespace rl
