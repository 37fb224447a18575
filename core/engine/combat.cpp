#include "engine/combat.hpp"

#include "engine/experience.hpp"
#include "engine/narration.hpp"

namespace rl {
namespace {

constexpr int kBonusAgainstHelpless = 4;

int armour_of(const Game& game, const Creature& creature) {
  return creature.is_hero() ? game.hero.armour : creature.kind->armour;
}

std::array<Dice, 3> attacks_of(const Game& game, const Creature& creature) {
  return creature.is_hero() ? std::array<Dice, 3>{game.hero.damage} : creature.kind->attacks;
}

void announce_blow(Game& game, const Creature& attacker, const Creature& defender, int damage) {
  if (attacker.is_hero()) {
    const std::string target = name_of(game, defender);
    say(game, damage > 0 ? formatted("You hit {} for {}.", target, damage)
                         : formatted("You miss {}.", target));
  } else if (damage > 0) {
    say(game, formatted("{} hits you for {}.", name_of(game, attacker), damage), Tone::Bad);
  } else {
    say(game, formatted("{} misses you.", name_of(game, attacker)));
  }
}

}  // namespace

int chance_to_hit(const Game& game, const Creature& attacker, const Creature& defender) {
  const Monster* target = as_monster(defender);
  const int skill = attacker.is_hero() ? game.hero.level + 1 : attacker.kind->level;
  const int bonus = target != nullptr && target->mood == Mood::Resting ? kBonusAgainstHelpless : 0;
  return std::clamp(skill + 10 - armour_of(game, defender) + bonus, 1, 19);
}

void strike(Game& game, Creature& attacker, Creature& defender) {
  const int chance = chance_to_hit(game, attacker, defender);
  int damage = 0;
  for (const Dice dice : attacks_of(game, attacker)) {
    if (dice.count > 0 && game.rng.below(20) < chance) damage += game.rng.roll(dice);
  }
  if (Monster* monster = as_monster(defender)) monster->mood = Mood::Angered;
  announce_blow(game, attacker, defender, damage);

  defender.hp = std::max(0, defender.hp - damage);
  if (defender.is_alive()) return;
  if (defender.is_hero()) {
    say(game, "You die.", Tone::Bad);
    game.status = Status::Died;
    game.cause = "killed by " + with_article(attacker.kind->name);
  } else {
    say(game, formatted("You kill {}.", name_of(game, defender)), Tone::Good);
    gain_experience(game, worth_of(defender));
  }
}

}  // namespace rl
