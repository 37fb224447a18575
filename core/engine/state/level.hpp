#pragma once

#include <deque>
#include <span>
#include <vector>

#include "base/cell_list.hpp"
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

struct Lock {
  Pos pos;
  const ItemKind* key = nullptr;
};

// Ground that a crate has been pushed onto.
struct Covered {
  Pos pos;
  Terrain terrain = Terrain::Floor;
};

inline constexpr std::size_t kMostMonsters = 1000;  // That an author can have on a level.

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
  CellList<FloorItem> items;
  CellList<Trap> traps;
  CellList<Puff> air;
  std::vector<Vault> vaults;
  std::vector<Sign> signs;
  std::vector<Lock> locks;
  std::vector<Covered> covered;
  std::vector<Pos> scent;  // The hero's last steps in a heist, the newest last.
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

// Only between actions: see Level::monsters.
void clear_away_the_dead(Level& level);

Distances walking_distances(const Level& level, Pos from);

// A room goes as far as its walls, doors and gates.
bool bounds_a_room(Terrain terrain);
Distances rooms_round(const Level& level, std::span<const Pos> cells);

// Lights or darkens a cell inside the level, and whatever bounds its room beside it.
void set_lamp(Level& level, Pos cell, bool lit);

}  // namespace rl
