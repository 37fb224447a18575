#pragma once

#include <vector>

#include "engine/level.hpp"

namespace rl {

// Digs rooms into solid rock and joins them with corridors, with some loops. Returns their floors.
std::vector<Rect> dig_rooms_and_corridors(Level& level, Rng& rng);

}  // namespace rl
