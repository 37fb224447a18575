#pragma once

#include "content/level_file/parse.hpp"
#include "engine/state/ruleset.hpp"

namespace rl::level_file {

// All that a symbol puts on its cell.
struct Tile {
  std::optional<Terrain> terrain;  // Floor if none.
  const MonsterKind* monster = nullptr;
  std::optional<Mood> mood;
  std::optional<Duty> duty;
  std::optional<int> hp;
  const ItemKind* item = nullptr;
  std::optional<int> count;
  bool known = false;
  const TrapKind* trap = nullptr;
  bool found = false;
  std::optional<bool> lit;  // For the whole room.
  std::string sign;
};

using Legend = std::map<char32_t, Tile>;

// The usual symbols, then the mode's own, then the drawing's, each overriding those before.
Result<Legend> legend_for(const Drawing& drawing, const Ruleset& rules);

}  // namespace rl::level_file
