#pragma once

#include <vector>

#include "engine/world/paths.hpp"

namespace rl {

// Keeps what has been worked out about the ground for as long as the ground stays the same. A pack
// hunts one hero, and a monster walks to one place for many turns, so most floods serve again.
// Whatever it returns is good until its next call.
class Pathfinder {
 public:
  const Exits& exits(const Grid<Terrain>& terrain, const Footing& footing);

  // As distances_over() gives them, though they may go on beyond `until`.
  const Distances& distances(const Grid<Terrain>& terrain, const Footing& footing, Pos from,
                             std::optional<Pos> until = {});

 private:
  struct Flood {
    Pos from;
    bool whole = false;
    Distances steps;
  };

  struct Chart {
    Footing footing;
    Exits exits;
    std::vector<Flood> floods;  // The last one used is last.
  };

  Chart& chart_of(const Grid<Terrain>& terrain, const Footing& footing);

  Grid<Terrain> terrain_;
  std::vector<Chart> charts_;
};

}  // namespace rl
