#pragma once

#include <optional>

#include "base/result.hpp"
#include "engine/state/game.hpp"

namespace rl {

// The first thing found that cannot be true of a game between two commands.
std::optional<Error> broken_invariant(const Game& game);

}  // namespace rl
