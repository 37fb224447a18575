#pragma once

#include <vector>

#include "engine/state/game.hpp"

namespace rl::heist {

// For Ruleset::describe and Ruleset::gauges.
void describe(const Game& game, PlayerView& view);
std::vector<Gauge> gauges(const PlayerView& view);

}  // namespace rl::heist
