#pragma once

#include <string_view>
#include <vector>

#include "engine/state/item.hpp"

// Drawing items from a ruleset's tables.
namespace rl {

// The id must be in the table.
const ItemKind& item_kind(const Content& content, std::string_view id);

Item random_item(const Content& content, Rng& rng);
Item random_item(const Content& content, Category category, Rng& rng);

// All different, and none cursed.
std::vector<Item> random_prizes(const Content& content, std::size_t count, Rng& rng);

}  // namespace rl
