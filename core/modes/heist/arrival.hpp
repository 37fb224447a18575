#pragma once

#include "engine/state/game.hpp"

namespace rl::heist {

// For Ruleset::on_arrival.
void break_in(Game& game);

}  // namespace rl::heist
