#include "engine/items/random_items.hpp"

#include <algorithm>

namespace rl {

const ItemKind& item_kind(const Content& content, std::string_view id) {
  return *row_with_id(content.items, id);
}

Item random_item(const Content& content, Category category, Rng& rng) {
  const auto weight = [&](const ItemKind& kind) {
    return kind.category == category ? kind.weight : 0;
  };
  return make_item(*rng.pick_weighted(content.items, weight), rng);
}

Item random_item(const Content& content, Rng& rng) {
  const auto weight = [](const Frequency& frequency) { return frequency.weight; };
  return random_item(content, rng.pick_weighted(content.frequencies, weight)->category, rng);
}

std::vector<Item> random_prizes(const Content& content, std::size_t count, Rng& rng) {
  std::vector<Item> items;
  while (items.size() < std::min(count, content.prizes.size())) {
    const Prize& prize =
        *rng.pick_weighted(content.prizes, [](const Prize& one) { return one.weight; });
    const auto is_same = [&](const Item& item) { return item.kind->id == prize.id; };
    if (std::ranges::any_of(items, is_same)) continue;
    Item& item = items.emplace_back(make_item(item_kind(content, prize.id), rng));
    item.cursed = false;
    item.bonus = std::max(item.bonus, prize.bonus);
  }
  return items;
}

}  // namespace rl
