#pragma once

#include <cstdint>
#include <span>

#include "base/grid.hpp"
#include "protocol/terrain.hpp"

namespace rl {

// How many cells farther a noise would carry from each cell, or -1 where it is not heard. It goes
// through grilles and over furniture, but not through walls, and a door takes two cells more.
//
// The rules ask this of the true map and the screens of the hero's, where the unknown is open.
Grid<std::int8_t> earshot(const Grid<Terrain>& map, Pos origin, int reach);

// The loudest, from any of several places.
Grid<std::int8_t> earshot(const Grid<Terrain>& map, std::span<const Pos> origins, int reach);

}  // namespace rl
