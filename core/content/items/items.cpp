#include "content/items/gear.hpp"
#include "content/items/potions.hpp"
#include "content/items/rings.hpp"
#include "content/items/scrolls.hpp"
#include "content/items/sundries.hpp"
#include "content/items/wands.hpp"
#include "content/tables.hpp"

namespace rl {
namespace {

template <std::size_t... kCounts>
constexpr auto joined(const ItemKind (&... tables)[kCounts]) {
  std::array<ItemKind, (kCounts + ...)> all{};
  auto next = all.begin();
  ((next = std::copy(std::begin(tables), std::end(tables), next)), ...);
  return all;
}

constexpr auto kItems = joined(kSundries, kWeapons, kArmours, kPotions, kScrolls, kRings, kWands);
static_assert(ids_are_unique(kItems));

struct Frequency {
  Category category;
  int weight;
};

constexpr Frequency kFrequencies[] = {
    {Category::Scroll, 30}, {Category::Potion, 30}, {Category::Food, 13}, {Category::Weapon, 9},
    {Category::Armour, 9},  {Category::Ring, 5},    {Category::Wand, 7}};

}  // namespace

std::span<const ItemKind> item_kinds() { return kItems; }

const ItemKind& item_kind(std::string_view id) { return *row_with_id(kItems, id); }

Item random_item(Category category, Rng& rng) {
  const auto weight = [&](const ItemKind& kind) {
    return kind.category == category ? kind.weight : 0;
  };
  return make_item(*rng.pick_weighted(kItems, weight), rng);
}

Item random_item(Rng& rng) {
  const auto weight = [](const Frequency& frequency) { return frequency.weight; };
  return random_item(rng.pick_weighted(kFrequencies, weight)->category, rng);
}

}  // namespace rl
