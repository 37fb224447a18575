#include "engine/state/item.hpp"

#include <algorithm>
#include <cstdint>

namespace rl {
namespace {

void roll_enchantment(Item& item, int cursed_chance, int blessed_chance, Rng& rng) {
  const int fate = rng.below(100);
  item.cursed = fate < cursed_chance;
  if (fate < cursed_chance + blessed_chance)
    item.bonus = rng.between(1, 3) * (item.cursed ? -1 : 1);
}

}  // namespace

Item make_item(const ItemKind& kind, Rng& rng) {
  Item item{.kind = &kind, .charges = rng.roll(kind.charges), .cursed = kind.always_cursed};
  if (is_missile(kind)) {
    // Always plain, so that any two bundles can merge without giving away an enchantment.
    item.count = rng.roll(kind.bundle);
    item.known = true;
  } else if (kind.category == Category::Weapon && !kind.plain) {
    roll_enchantment(item, 10, 15, rng);
  } else if (kind.category == Category::Armour) {
    roll_enchantment(item, 20, 15, rng);
  } else if (kind.has_bonus) {
    item.bonus = rng.pick(std::array{-1, 1, 2});
    item.cursed = item.bonus < 0;
  }
  return item;
}

Item item_of(const Lot& lot, Rng& rng) {
  const ItemKind& kind = *lot.kind;
  const Item rolled = make_item(kind, rng);
  const int bonus = lot.bonus.value_or(kind.has_bonus ? 1 : 0);
  return {.kind = &kind,
          .count = lot.count > 0 ? lot.count : rolled.count,
          .bonus = bonus,
          .damage_bonus = kind.category == Category::Weapon ? bonus : 0,
          .charges = rolled.charges,
          .cursed = kind.always_cursed,
          .known = rolled.known || kind.familiar};
}

int roll_gold(int depth, Rng& rng) { return rng.between(2, 51 + 10 * depth); }

int value_of(const Item& item) {
  const std::int64_t bonus = item.bonus + item.damage_bonus;
  const std::int64_t value =
      std::int64_t{item.kind->value} * item.count + 50 * bonus + std::int64_t{20} * item.charges;
  return static_cast<int>(std::clamp<std::int64_t>(value, 0, INT32_MAX));
}

bool is_missile(const ItemKind& kind) { return kind.bundle.count > 0; }

bool comes_in_piles(const ItemKind& kind) {
  const Category category = kind.category;
  return is_missile(kind) || !kind_of(category).use.empty() || category == Category::Gold ||
         category == Category::Key || category == Category::Thing;
}

bool is_magical(const Item& item) {
  const Category category = item.kind->category;
  if (category >= Category::Food) return false;  // Nor is gold, a key, a tool or a thing.
  const bool gear = category == Category::Weapon || category == Category::Armour;
  return !gear || item.bonus != 0 || item.damage_bonus != 0 || item.rustproof;
}

}  // namespace rl
