#include "engine/odds.hpp"

#include "engine/combat.hpp"
#include "engine/items/lore.hpp"

namespace rl {
namespace {

constexpr int kLongestFight = 100;

bool hero_wins(const Hero& hero, const Monster& monster, Rng& rng) {
  const Attack ours = melee_attack(hero);
  const Attack theirs = melee_attack(monster);
  int hero_hp = hero.hp;
  int monster_hp = monster.hp;
  for (int round = 0; round < kLongestFight; ++round) {
    hero_hp -= roll_attack(theirs, hero, rng).value_or(0);
    if (hero_hp <= 0) return false;
    monster_hp -= roll_attack(ours, monster, rng).value_or(0);
    if (monster_hp <= 0) return true;
    if (has(monster, Trait::Regenerates)) monster_hp = std::min(monster_hp + 1, monster.max_hp);
  }
  return true;
}

}  // namespace

Hero hero_as_known(const Game& game) {
  Hero hero = game.hero;
  for (Item& item : hero.pack) {
    if (!knows_all_about(game, item)) item.bonus = item.damage_bonus = 0;
  }
  return hero;
}

int odds_of_winning(const Game& game, const Monster& monster) {
  const Hero hero = hero_as_known(game);
  return odds_by_trial([&](Rng& rng) { return hero_wins(hero, monster, rng); });
}

}  // namespace rl
