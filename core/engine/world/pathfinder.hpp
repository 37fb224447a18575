#pragma once

#include <vector>

#include "engine/world/paths.hpp"

namespace rl {

// Keeps what has been worked out about the ground for as long as the ground stays the same. A pack
// hunts one hero, and a monster walks to one place for many turns, so most floods serve again.
// What within() returns is good until it is called again, and the rest until any call.
class Pathfinder {
 public:
  const Exits& exits(const Grid<Terrain>& terrain, const Footing& footing);

  // As distances_over() gives them, though they may go on beyond `until`.
  const Distances& distances(const Grid<Terrain>& terrain, const Footing& footing, Pos from,
                             std::optional<Pos> until = {});

  // As distances_over() gives them, for a flood that would not serve again.
  const Distances& within(const Grid<Terrain>& terrain, const Footing& footing, Pos from,
                          const Bounds& bounds);

 private:
  struct Kept {
    Pos from;
    int pourings = 0;
    bool whole = false;
    Flood flood;
  };

  struct Chart {
    Footing footing;
    Exits exits;
    std::vector<Kept> floods;  // The last one used is last.
  };

  static std::vector<Kept>::iterator place_to_spare(std::vector<Kept>& floods);
  Chart& chart_of(const Grid<Terrain>& terrain, const Footing& footing);

  Grid<Terrain> terrain_;
  std::vector<Chart> charts_;
  Flooder flooder_;
  Flood passing_;
};

}  // namespace rl
