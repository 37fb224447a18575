#pragma once

#include <vector>

#include "engine/state/game.hpp"
#include "protocol/heist_view.hpp"

namespace rl::heist {

// All that matter now, the most urgent first. It is for the screens to give each only once.
std::vector<Tip> tips_for(const Game& game);

}  // namespace rl::heist
