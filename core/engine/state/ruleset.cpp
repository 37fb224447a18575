#include "engine/state/ruleset.hpp"

namespace rl {

const MonsterKind* find_monster_kind(const Ruleset& rules, std::string_view id) {
  const MonsterKind* own = row_with_id(rules.own_monsters, id);
  return own != nullptr ? own : row_with_id(rules.content.monsters, id);
}

const ItemKind* find_item_kind(const Ruleset& rules, std::string_view id) {
  const ItemKind* own = row_with_id(rules.own_items, id);
  return own != nullptr ? own : row_with_id(rules.content.items, id);
}

}  // namespace rl
