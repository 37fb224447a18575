#pragma once

#include <deque>
#include <vector>

#include "base/flood.hpp"
#include "engine/creature.hpp"
#include "engine/item.hpp"
#include "protocol/terrain.hpp"

namespace rl {

struct Trap {
  const TrapKind* kind = nullptr;
  Pos pos;
  bool found = false;
};

// A level as it truly is. Its outermost cells are always wall.
struct Level {
  Grid<Terrain> terrain;
  Grid<bool> lamplit;
  Pos start;
  Pos exit;
  // A deque, so that references to monsters stay good when one arrives in the middle of a turn. For
  // the same reason the dead are only removed between commands.
  std::deque<Monster> monsters;
  std::vector<FloorItem> items;
  std::vector<Trap> traps;
};

Level solid_level(Size size);

// Null if there is none.
Monster* monster_at(Level& level, Pos cell);
const Monster* monster_at(const Level& level, Pos cell);
const FloorItem* item_at(const Level& level, Pos cell);
const Trap* trap_at(const Level& level, Pos cell);

Distances walking_distances(const Level& level, Pos from);

}  // namespace rl
