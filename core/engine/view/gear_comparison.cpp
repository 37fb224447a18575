#include "engine/view/gear_comparison.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/combat/combat_stats.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/pack.hpp"

namespace rl {
namespace {

std::string change_in(std::string_view figure, const std::string& before,
                      const std::string& after) {
  return before == after ? "" : fmt::format("{} {} to {}. ", figure, before, after);
}

std::string damage_range(const Attack& attack) {
  const Dice blow = *attack.blows.begin();
  return fmt::format("{}-{}", std::max(0, blow.least()), std::max(0, blow.most()));
}

int clatter_of(const Hero& hero) {
  const Item* armour = equipped(hero, Category::Armour);
  return armour != nullptr ? armour->kind->noise : 0;
}

}  // namespace

std::string change_on_equipping(const Game& game, const Item& item) {
  const Category category = item.kind->category;
  if (item.equipped || is_missile(*item.kind) ||
      (category != Category::Weapon && category != Category::Armour))
    return "";
  const Hero before = hero_as_known(game);
  Hero after = before;
  if (Item* old = equipped(after, category)) old->equipped = false;
  Item& worn = after.pack.emplace_back(item);
  worn.equipped = true;
  if (!knows_all_about(game, item)) worn.bonus = worn.damage_bonus = 0;

  const Attack old_attack = melee_attack(before);
  const Attack new_attack = melee_attack(after);
  std::string changes =
      change_in("Damage", damage_range(old_attack), damage_range(new_attack)) +
      change_in("Aim", std::to_string(old_attack.skill), std::to_string(new_attack.skill)) +
      change_in("Armour", std::to_string(armour_of(before)), std::to_string(armour_of(after))) +
      change_in("Extra noise", std::to_string(clatter_of(before)),
                std::to_string(clatter_of(after)));
  if (changes.empty()) return "No change.";
  changes.pop_back();
  return changes;
}

}  // namespace rl
