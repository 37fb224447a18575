#include "bots/descent/worth.hpp"

#include <algorithm>

namespace rl {
namespace {

struct Want {
  std::string_view id;
  int worth = 0;
};

constexpr Want kWants[] = {{"scroll.enchant_armour", 95},
                           {"wand.slowness", 90},
                           {"wand.banishment", 90},
                           {"potion.strength", 85},
                           {"potion.experience", 85},
                           {"ring.protection", 85},
                           {"potion.extra_healing", 80},
                           {"ring.stealth", 80},
                           {"scroll.enchant_weapon", 75},
                           {"ring.damage", 75},
                           {"scroll.teleportation", 70},
                           {"wand.lightning", 70},
                           {"wand.cold", 70},
                           {"wand.fire", 70},
                           {"scroll.hold_monster", 65},
                           {"scroll.scare_monster", 65},
                           {"ring.regeneration", 65},
                           {"potion.healing", 60},
                           {"scroll.protect_armour", 60},
                           {"ring.dexterity", 60},
                           {"ring.true_sight", 58},
                           {"wand.polymorph", 55},
                           {"ring.strength", 55},
                           {"potion.haste", 50},
                           {"ring.slow_digestion", 50},
                           {"wand.magic_missile", 45},
                           {"potion.blindness", 45},
                           {"potion.hallucination", 45},
                           {"scroll.confusing_touch", 45},
                           {"scroll.magic_mapping", 45},
                           {"potion.true_sight", 40},
                           {"scroll.identify", 35},
                           {"ring.maintain_armour", 30},
                           {"potion.restore_strength", 25},
                           {"potion.fire", 25},
                           {"potion.slumber", 25},
                           {"scroll.remove_curse", 20},
                           {"potion.confusion", 20},
                           {"scroll.food_detection", 10}};

int merit_in_use(const Situation& now, Category category) {
  const PackItemView* item = now.in_use(category);
  return item != nullptr ? item->merit : 0;
}

}  // namespace

int worth_of_kind(const Situation& now, const ItemView& item) {
  constexpr int kLongSwordMerit = 16;
  constexpr int kChainMailMerit = 6;
  const Want* want = row_with_id(kWants, item.kind);
  const int worth = want != nullptr ? want->worth : 0;
  if (item.category == Category::Ring) return item.bonus < 0 ? 0 : worth;
  if (item.kind == "weapon.long_sword")
    return merit_in_use(now, Category::Weapon) < kLongSwordMerit - 1 ? 92 : 0;
  if (item.kind == "armour.chain_mail")
    return merit_in_use(now, Category::Armour) < kChainMailMerit ? 96 : 0;
  if (!now.skills.consumables) return 0;
  // Each wand takes a place in the pack, where potions and scrolls stack.
  const auto wands = std::ranges::count(now.view.pack, Category::Wand, &PackItemView::category);
  const int glut = item.category == Category::Wand ? 5 * static_cast<int>(wands) : 0;
  return std::max(worth - glut, std::min(worth, 1));
}

int worth_of(const Situation& now, const PackItemView& item) {
  constexpr int kUnknown = 40;
  if (item.equipped || item.category == Category::Food || item.category == Category::Amulet)
    return 100;
  if (item.missile || item.kind == "weapon.short_bow") {
    const bool spare_bow = !item.missile && now.carried({item.kind}) != &item;
    return now.skills.missiles && !spare_bow && item.kind != "weapon.dart" ? 50 : 0;
  }
  if (item.category == Category::Weapon || item.category == Category::Armour)
    return item.merit > merit_in_use(now, item.category) ? kUnknown : 0;
  if (item.category == Category::Ring && !item.fully_known) return now.careful ? kUnknown : 0;
  if (!item.kind_known) return now.skills.consumables ? kUnknown : 0;
  return item.spent ? 0 : worth_of_kind(now, item);
}

}  // namespace rl
