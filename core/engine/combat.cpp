#include "engine/combat.hpp"

#include "engine/conditions.hpp"
#include "engine/harm.hpp"
#include "engine/narration.hpp"

namespace rl {
namespace {

void announce_blow(Game& game, const Creature& attacker, const Creature& defender,
                   std::optional<int> damage) {
  const bool by_hero = attacker.is_hero();
  std::string_view verb = by_hero ? "miss" : "misses";
  if (damage) verb = by_hero ? "hit" : "hits";
  const std::string amount = damage > 0 ? formatted(" for {}", *damage) : "";
  say(game,
      formatted("{} {} {}{}.", name_of(game, attacker), verb, name_of(game, defender), amount),
      damage && !by_hero ? Tone::Bad : Tone::Plain);
}

void follow_through(Game& game, Creature& attacker, Creature& defender) {
  if (has(attacker, Condition::ConfusingTouch)) {
    begin_condition(game, defender, Condition::Confused, game.rng.between(10, 20));
    end_condition(game, attacker, Condition::ConfusingTouch);
  }
  if (!attacker.is_hero() && !has(attacker, Condition::Cancelled)) {
    apply_all(attacker.kind->on_hit, {game, defender, &attacker});
  }
}

}  // namespace

std::optional<int> roll_attack(Game& game, const Attack& attack, const Creature& defender) {
  const int chance = chance_to_hit(attack.skill, defender);
  std::optional<int> total;
  for (const Dice blow : attack.blows) {
    if (game.rng.below(20) < chance) total = total.value_or(0) + std::max(0, game.rng.roll(blow));
  }
  return total;
}

void strike(Game& game, Creature& attacker, Creature& defender) {
  std::optional<int> damage = roll_attack(game, melee_attack(attacker), defender);
  if (damage && has(attacker, Condition::Weakened)) *damage /= 2;
  announce_blow(game, attacker, defender, damage);
  harm(game, defender, damage.value_or(0), {&attacker});
  if (damage && defender.is_alive()) follow_through(game, attacker, defender);
}

}  // namespace rl
