#pragma once

#include <deque>
#include <vector>

#include "base/flood.hpp"
#include "engine/state/creature.hpp"
#include "engine/state/item.hpp"
#include "protocol/terrain.hpp"

namespace rl {

struct Trap {
  const TrapKind* kind = nullptr;
  Pos pos;
  bool found = false;
};

// One cell's worth of a cloud.
struct Puff {
  Cloud cloud = Cloud::Fire;
  Pos pos;
  int strength = 0;  // Falls by one each turn.
};

struct Sign {
  Pos pos;
  std::string text;
};

// A room that only phasing reaches.
struct Vault {
  Rect floor;
  bool sensed = false;
};

// A level as it truly is. Its outermost cells are always wall.
struct Level {
  Scenery scenery;
  Grid<Terrain> terrain;
  Grid<bool> lamplit;
  Pos start;
  Pos exit;
  // A deque, so that references to monsters stay good when one arrives in the middle of a turn. For
  // the same reason the dead are only removed between commands.
  std::deque<Monster> monsters;
  std::vector<FloorItem> items;
  std::vector<Trap> traps;
  std::vector<Puff> air;
  std::vector<Vault> vaults;
  std::vector<Sign> signs;
};

Level solid_level(Size size);

// All but the outer wall.
inline Rect inside_of(const Level& level) { return level.terrain.bounds().grown(-1); }

// Null if there is none.
Monster* monster_at(Level& level, Pos cell);
const Monster* monster_at(const Level& level, Pos cell);
const FloorItem* item_at(const Level& level, Pos cell);
const Trap* trap_at(const Level& level, Pos cell);

std::optional<Cloud> cloud_at(const Level& level, Pos cell);

Distances walking_distances(const Level& level, Pos from);

}  // namespace rl
