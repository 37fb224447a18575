#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/state/creature.hpp"
#include "engine/story/happening.hpp"
#include "protocol/terrain.hpp"

namespace rl::level_file {

// All that a symbol puts on its cell.
struct Tile {
  std::optional<Terrain> terrain;  // Floor if none.
  const ItemKind* key = nullptr;

  const MonsterKind* monster = nullptr;
  std::optional<Mood> mood;
  std::optional<Duty> duty;
  std::optional<int> hp;
  std::optional<Side> side;
  bool asleep = false;
  std::vector<Lot> carried;
  std::vector<Symbol> route;

  const ItemKind* item = nullptr;
  int count = 0;  // 0 for as many as are found together.
  std::optional<int> bonus;
  bool known = false;

  const TrapKind* trap = nullptr;
  bool found = false;

  std::optional<bool> lit;  // For the whole room.
  std::string sign;

  bool needs_story = false;  // It could not have been drawn before there were adventures.

  Terrain terrain_or_floor() const { return terrain.value_or(Terrain::Floor); }
};

bool holds_gold(const Tile& tile);
bool holds_enemy(const Tile& tile);  // One that the goal "monsters" asks to have killed.

// All that the monster on a tile has with it.
std::vector<Lot> belongings_on(const Tile& tile);

// However the dice fall.
int greatest_count(const Lot& lot);

}  // namespace rl::level_file
