#pragma once

#include "content/levels/site.hpp"

namespace rl {

// Each of these three takes a room out of `vacant`, or does nothing if none is fit for it.

// Lit and patrolled, and as near to the shortest way as can be, so that going round is a choice.
void set_guardroom(const Site& site, Rooms& vacant);

// Gold and items under guard, as far off the shortest way as can be.
void set_treasure_room(const Site& site, Rooms& vacant);

void set_pedlar(const Site& site, Rooms& vacant);

// The Amulet, at the level's exit, on a firelit island in a moat.
void set_amulet_chamber(const Site& site, const Rect& chamber);

}  // namespace rl
