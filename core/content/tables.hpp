#pragma once

#include <span>

#include "engine/state/item.hpp"

namespace rl {

std::span<const MonsterKind> monster_kinds();
std::span<const ItemKind> item_kinds();
std::span<const TrapKind> trap_kinds();

// The id must be in the table.
const ItemKind& item_kind(std::string_view id);

Item random_item(Rng& rng);
Item random_item(Category category, Rng& rng);

std::vector<std::string> deal_appearances(Category category, Rng& rng);

inline Content dungeon_content() {
  return {monster_kinds(), item_kinds(), trap_kinds(), deal_appearances};
}

}  // namespace rl
