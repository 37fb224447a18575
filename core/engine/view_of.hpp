#pragma once

#include "engine/game.hpp"

namespace rl {

// The only way out of the engine for anything that the player is shown.
PlayerView view_of(const Game& game);

}  // namespace rl
