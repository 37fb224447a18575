#pragma once

#include "content/levels/site.hpp"

namespace rl {

// The pieces of building that several diggers share.

int odd_between(Rng& rng, int low, int high);

struct RoomPlan {
  std::size_t most = 0;
  Size smallest{5, 3};
  Size largest;
  int margin = 1;  // The least distance from the edge of the map. Odd.
  int spacing = 2;
};

// Plots of odd size, on odd coordinates, that keep apart. Nothing is dug.
Rooms scatter_rooms(Size map, const RoomPlan& plan, Rng& rng);

// A walled room with a door at each end, and a path all round it.
void build_hut(Grid<Terrain>& terrain, const Rect& room, Rng& rng);

// Fills a rectangle, all but its four corners.
void fill_rounded(Grid<Terrain>& terrain, const Rect& area, Terrain filling);

// Gives each room that is big enough a shape of its own: pillars, round corners or a basin.
void vary_rooms(Grid<Terrain>& terrain, const Rooms& rooms, Terrain hollow, Rng& rng);

}  // namespace rl
