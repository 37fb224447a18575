#pragma once

#include "content/levels/site.hpp"

namespace rl {

// Patches of one sort of ground, which must be fit to walk on.
struct Patches {
  Terrain heart = Terrain::Grass;
  Terrain fringe = Terrain::Grass;
  int count = 0;
  int size = 0;       // The most cells in one.
  int density = 100;  // The chance in 100 that a cell of the fringe is covered.
};

// Neither ever blocks a way, covers the exit or crowds the start.
void grow_patches(const Site& site, const Patches& patches, const Rect& area);
void place_brazier(const Site& site, const Rect& area);

}  // namespace rl
