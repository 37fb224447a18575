#pragma once

#include "content/levels/site.hpp"

namespace rl {

// Each digger lays out a level in solid rock, fills its low places with `hollow` (water or a
// chasm), and returns the rooms. It may leave pockets: `join_pockets` comes after it.
using Digger = Rooms (*)(Level& level, Terrain hollow, Rng& rng);

// Rooms joined by corridors, with some loops.
Rooms dig_rooms(Level& level, Terrain hollow, Rng& rng);

// Caves, cut across by rivers or rifts, with a few huts.
Rooms dig_caverns(Level& level, Terrain hollow, Rng& rng);

// Crumbling houses in one wide cave.
Rooms dig_ruins(Level& level, Terrain hollow, Rng& rng);

// Great pillared halls, wall to wall, each a lake with a ledge round it.
Rooms dig_halls(Level& level, Terrain hollow, Rng& rng);

// A maze with many loops, and rooms cut into it.
Rooms dig_labyrinth(Level& level, Terrain hollow, Rng& rng);

// The same, but most of its walls are tall grass, which can be pushed through or burned.
Rooms dig_hedge_maze(Level& level, Terrain hollow, Rng& rng);

// A nave with chapels, mirrored both ways. The first room is the great chamber in the middle.
Rooms dig_crypt(Level& level, Terrain hollow, Rng& rng);

}  // namespace rl
