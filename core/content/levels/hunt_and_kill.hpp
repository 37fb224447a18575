#pragma once

#include <vector>

#include "base/random.hpp"
#include "protocol/terrain.hpp"

namespace rl {

// Carves corridors through every cell with odd coordinates that is still wall, with no loops. What
// is already dug must keep to odd coordinates too; it is gone round, and not broken into. So if it
// divides the map, each part gets a maze of its own. Returns the cells in the order of carving.
std::vector<Pos> carve_maze(Grid<Terrain>& terrain, Rng& rng);

}  // namespace rl
