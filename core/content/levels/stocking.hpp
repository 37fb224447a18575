#pragma once

#include <optional>

#include "engine/level.hpp"

// Putting things on a level that has been dug.
namespace rl {

// A level under construction.
struct Site {
  Level& level;
  int depth = 1;
  Rng& rng;
};

// Bare floor, with nothing on it yet.
std::optional<Pos> bare_cell_in(const Site& site, const Rect& area);

// Each does nothing if the area is full. A monster comes with whatever it carries.
void place_item(const Site& site, const Item& item, const Rect& area);
void place_gold(const Site& site, const Rect& area);
void place_monster(const Site& site, const MonsterKind& kind, const Rect& area);
void place_monster_of_depth(const Site& site, int depth, const Rect& area);

// Neither ever stands between the start and the way on.
void lay_traps(const Site& site);
void hide_doors(const Site& site);

}  // namespace rl
