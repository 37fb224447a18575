#include "engine/combat/odds.hpp"

#include "engine/actions/bribes.hpp"
#include "engine/combat/melee.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/stealth.hpp"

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

}  // namespace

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
