#pragma once

#include <vector>

#include "protocol/terrain.hpp"

namespace rl {

inline constexpr int kThrowingRange = 12;
inline constexpr int kBoltRange = 6;
inline constexpr int kRayRange = 20;

// The cells that something aimed from `from` at `target` passes over, on past the target, until it
// has gone `range` cells or the next would stop it. Unknown ground counts as open, so a path drawn
// on the hero's own map gives nothing away.
std::vector<Pos> flight_path(const Grid<Terrain>& map, Pos from, Pos target, int range);

// As a thief throws: over heads and furniture and through grilles, as far as the target and no
// farther. It stops short of anything opaque but a door, where it ends.
std::vector<Pos> lobbed_path(const Grid<Terrain>& map, Pos from, Pos target, int range);

}  // namespace rl
