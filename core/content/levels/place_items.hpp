#pragma once

#include "content/levels/site.hpp"

namespace rl {

// Each does nothing if the area is full.
void place_item(const Site& site, const Item& item, const Rect& area);
void place_gold(const Site& site, const Rect& area);

// Neither ever stands between the start and the way on.
void lay_traps(const Site& site);
void hide_doors(const Site& site);

}  // namespace rl
