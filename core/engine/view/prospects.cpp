#include "engine/view/prospects.hpp"

#include "engine/combat/combat_stats.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {
namespace {

// A sneak attack can only be the first.
int rounds_to_kill(int hp, int first_damage, int later_damage) {
  if (first_damage >= hp) return 1;
  return later_damage == 0 ? 0 : 2 + (hp - first_damage - 1) / later_damage;
}

}  // namespace

void size_up_for_player(const Game& game, const Hero& hero, const Monster& monster,
                        MonsterView& view) {
  Monster seeming = monster;
  seeming.kind = &apparent_kind(game, monster);
  view.evasion = evasion_of(seeming);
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

std::optional<ThrownFigures> figures_if_thrown(const Game& game, const Hero& hero, Item item) {
  if (item.kind->category == Category::Potion) return std::nullopt;
  if (!knows_all_about(game, item)) item.bonus = item.damage_bonus = 0;
  const Attack attack = thrown_attack(hero, item);
  const Dice blow = *attack.blows.begin();
  return ThrownFigures{attack.skill, std::max(0, blow.least()), std::max(0, blow.most())};
}

}  // namespace rl
