#include "engine/combat/combat_stats.hpp"

#include "engine/items/pack.hpp"
#include "protocol/blows.hpp"

namespace rl {
namespace {

constexpr int kBonusAgainstHelpless = 4;
constexpr Dice kFists{1, 4};
constexpr Dice kClumsyThrow{1, 1};

struct StrengthBonus {
  int up_to;
  int hit;
  int damage;
};

constexpr StrengthBonus kStrengthBonuses[] = {
    {3, -4, -4}, {4, -3, -3}, {5, -2, -2}, {6, -1, -1}, {15, 0, 0}, {16, 0, 1},
    {17, 1, 1},  {18, 1, 2},  {20, 1, 3},  {21, 2, 4},  {30, 2, 5}, {kMostStrength, 3, 6}};

Attack hero_attack(const Hero& hero, Dice dice, int hit_bonus, int damage_bonus) {
  const StrengthBonus* strength = kStrengthBonuses;
  while (strength->up_to < strength_of(hero)) ++strength;
  dice.plus += damage_bonus + strength->damage;
  return {hero.level + hit_bonus + strength->hit, {dice}};
}

// Any will do: fumbling for it in the pack would only be a chore.
const Item* launcher_for(const Hero& hero, const Item& missile) {
  const Item* found = nullptr;
  for (const Item& item : hero.pack) {
    if (item.kind->id == missile.kind->launcher && (found == nullptr || item.equipped))
      found = &item;
  }
  return found;
}

}  // namespace

int level_of(const Creature& creature) {
  return creature.is_hero() ? as_hero(creature)->level : creature.kind->level;
}

int strength_of(const Hero& hero) {
  return std::clamp(hero.strength + ring_bonus(hero, Trait::Strength), kLeastStrength,
                    kMostStrength);
}

int armour_of(const Creature& creature) {
  if (!creature.is_hero()) return creature.kind->armour;
  const Item* worn = equipped(creature, Category::Armour);
  return (worn != nullptr ? worn->kind->armour + worn->bonus : 0) +
         ring_bonus(creature, Trait::Protection);
}

int ring_bonus(const Creature& creature, Trait trait) {
  int total = 0;
  for (const Item& item : creature.pack) {
    if (item.equipped && item.kind->traits.contains(trait)) total += item.bonus;
  }
  return total;
}

Attack melee_attack(const Creature& creature) {
  const Hero* hero = as_hero(creature);
  if (hero == nullptr) return {creature.kind->level, creature.kind->attacks};
  const Item* weapon = equipped(*hero, Category::Weapon);
  if (weapon == nullptr) return hero_attack(*hero, kFists, 0, 0);
  return hero_attack(*hero, weapon->kind->damage,
                     weapon->bonus + ring_bonus(*hero, Trait::Dexterity),
                     weapon->damage_bonus + ring_bonus(*hero, Trait::Damage));
}

Attack thrown_attack(const Hero& hero, const Item& missile) {
  const ItemKind& kind = *missile.kind;
  if (kind.category != Category::Weapon) return {hero.level, {kClumsyThrow}};
  if (kind.launcher.empty())
    return hero_attack(hero, kind.thrown, missile.bonus, missile.damage_bonus);
  const Item* launcher = launcher_for(hero, missile);
  if (launcher == nullptr)
    return hero_attack(hero, kClumsyThrow, missile.bonus, missile.damage_bonus);
  return hero_attack(hero, kind.thrown, missile.bonus + launcher->bonus,
                     missile.damage_bonus + launcher->damage_bonus);
}

int evasion_of(const Creature& defender) {
  const Monster* monster = as_monster(defender);
  const bool off_guard =
      is_helpless(defender) || (monster != nullptr && monster->mood == Mood::Resting);
  return armour_of(defender) - (off_guard ? kBonusAgainstHelpless : 0);
}

int chance_to_hit(int skill, const Creature& defender) {
  return chance_in_20(skill, evasion_of(defender));
}

}  // namespace rl
