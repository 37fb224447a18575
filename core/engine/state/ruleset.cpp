#include "engine/state/ruleset.hpp"

namespace rl {

const MonsterKind* find_monster_kind(const Ruleset& mode, std::string_view id) {
  const MonsterKind* own = row_with_id(mode.own_monsters, id);
  return own != nullptr ? own : row_with_id(mode.content.monsters, id);
}

const ItemKind* find_item_kind(const Ruleset& mode, std::string_view id) {
  const ItemKind* own = row_with_id(mode.own_items, id);
  return own != nullptr ? own : row_with_id(mode.content.items, id);
}

}  // namespace rl
