#pragma once

#include "engine/state/game.hpp"

namespace rl::heist {

// On the first floor, one line for each thing as it first comes to matter.
void give_hints(Game& game);

}  // namespace rl::heist
