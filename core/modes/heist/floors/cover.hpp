#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {

// Whose ground each cell is: a bit for each monster, in the order of the level's.
using Cover = Grid<std::uint32_t>;

// The way from the start to the stairs of a thief who will walk far to keep off that ground.
// There must be one.
std::vector<Pos> safest_way(const House& house, const Cover& cover);

// Guards whose ground is met together make one place.
int guarded_places_on(std::span<const Pos> way, const Cover& cover);

}  // namespace rl::heist::building
