#pragma once

#include <algorithm>
#include <compare>

#include "base/geometry.hpp"
#include "engine/state/kinds.hpp"

namespace rl {

struct Item {
  const ItemKind* kind = nullptr;
  int count = 1;
  int bonus = 0;  // To hit for a weapon; otherwise to whatever the armour or ring gives.
  int damage_bonus = 0;
  int charges = 0;
  bool cursed = false;
  bool rustproof = false;
  bool known = false;    // The hero knows this one's bonuses, charges and curse.
  bool handled = false;  // It has been in the hero's pack.
  bool equipped = false;
  char slot = ' ';  // Its letter, while in the hero's pack.

  // For lookups. No rule may go by this order.
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that `<=>` compares with for a pointer.
  auto operator<=>(const Item&) const = default;
};

struct FloorItem {
  Item item;
  Pos pos;
  bool left = false;     // Dropped on purpose.
  bool offered = false;  // One of several in a vault, of which the hero may keep one.
};

// As it might be found, with its bonuses, curse and charges rolled.
Item make_item(const ItemKind& kind, Rng& rng);

// Never enchanted or cursed by chance: the author gets what they asked for.
Item item_of(const Lot& lot, Rng& rng);

int roll_gold(int depth, Rng& rng);

// In gold, for the score and the pedlar.
int value_of(const Item& item);

// What one of the gold category adds to the purse. A trinket is worth more than a coin.
inline int gold_in(const Item& item) { return item.count * std::max(1, item.kind->value); }

bool is_missile(const ItemKind& kind);
bool comes_in_piles(const ItemKind& kind);
bool is_magical(const Item& item);

// A curse shows as soon as the item is equipped.
inline bool curse_is_known(const Item& item) {
  return item.cursed && (item.known || item.equipped);
}

}  // namespace rl
