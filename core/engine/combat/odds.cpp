#include "engine/combat/odds.hpp"

#include "base/text.hpp"
#include "engine/actions/bribes.hpp"
#include "engine/combat/melee.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {
namespace {

constexpr int kLongestFight = 100;

// What stays the same through every trial of a fight.
struct Foe {
  const Monster* monster = nullptr;
  Attack attack;
  int its_chance = 0;
  int heros_chance = 0;
  int steps_away = 0;
};

Foe as_foe(const Monster& monster, const Hero& hero) {
  const Attack attack = melee_attack(monster);
  return {&monster, attack, chance_to_hit(attack.skill, hero),
          chance_to_hit(melee_attack(hero).skill, monster), distance(monster.pos, hero.pos)};
}

// The hero takes the foes in order. Each joins in once it has had time to walk up.
bool hero_wins(int hero_hp, const Attack& ours, std::span<const Foe> foes, Rng& rng) {
  int wounds = 0;
  for (int round = 1; round <= kLongestFight && !foes.empty(); ++round) {
    for (const Foe& foe : foes) {
      if (foe.steps_away <= round || &foe == &foes.front())
        hero_hp -= roll_blows(foe.attack, foe.its_chance, rng).value_or(0);
    }
    if (hero_hp <= 0) return false;
    const Monster& target = *foes.front().monster;
    wounds += roll_blows(ours, foes.front().heros_chance, rng).value_or(0);
    if (wounds >= target.hp) {
      foes = foes.subspan(1);
      wounds = 0;
    } else if (has(target, Trait::Regenerates)) {
      wounds = std::max(wounds - 1, target.hp - target.max_hp);
    }
  }
  return true;
}

// A sneak attack can only be the first.
int rounds_to_kill(int hp, int first_damage, int later_damage) {
  if (first_damage >= hp) return 1;
  return later_damage == 0 ? 0 : 2 + (hp - first_damage - 1) / later_damage;
}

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

void size_up_for_player(const Game& game, const Hero& hero, const Monster& monster,
                        MonsterView& view) {
  Monster seeming = monster;
  seeming.kind = &apparent_kind(game, monster);
  view.heros_attack = game.rules->prospect(game, hero, seeming);
  view.its_attack = game.rules->prospect(game, seeming, hero);
  view.its_attack.fewest_rounds =
      rounds_to_kill(hero.hp, view.its_attack.most, view.its_attack.most);

  seeming.mood = Mood::Angered;
  seeming.afflictions.clear();
  const int later_damage = game.rules->prospect(game, hero, seeming).most;
  view.heros_attack.fewest_rounds =
      rounds_to_kill(monster.hp, view.heros_attack.most, later_damage);
}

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

Hero hero_as_known(const Game& game) {
  Hero hero = game.hero;
  for (Item& item : hero.pack) {
    const bool enchanted = item.bonus != 0 || item.damage_bonus != 0;
    if (enchanted && !knows_all_about(game, item)) item.bonus = item.damage_bonus = 0;
  }
  return hero;
}

int odds_of_winning(const Game& game, const Monster& monster) {
  const Hero hero = hero_as_known(game);
  std::vector foes = {as_foe(monster, hero)};
  for (const Monster& other : game.level.monsters) {
    if (&other != &monster && is_in_the_mob(game, other)) foes.push_back(as_foe(other, hero));
  }
  const Attack ours = melee_attack(hero);
  return odds_by_trial([&](Rng& rng) { return hero_wins(hero.hp, ours, foes, rng); });
}

}  // namespace rl
