#include "engine/combat/melee.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "protocol/blows.hpp"

namespace rl {
namespace {

void follow_through(Game& game, Creature& attacker, Creature& defender) {
  if (has(attacker, Condition::ConfusingTouch)) {
    begin_condition(game, defender, Condition::Confused, game.rng.between(10, 20));
    end_condition(game, attacker, Condition::ConfusingTouch);
  }
  if (!attacker.is_hero() && !has(attacker, Condition::Cancelled)) {
    apply_all(attacker.kind->on_hit, {game, defender, &attacker});
  }
}

int sneak_attack(Game& game, const Creature& attacker, const Creature& defender) {
  const int damage = roll_sneak_attack(melee_attack(attacker), game.rng);
  say(game, fmt::format("You catch {} unawares, for {}!", name_of(game, defender), damage),
      Tone::Good);
  show_blow(game, attacker, defender, true);
  return damage;
}

std::optional<int> open_attack(Game& game, const Creature& attacker, const Creature& defender) {
  std::optional<int> damage = roll_attack(melee_attack(attacker), defender, game.rng);
  if (damage && has(attacker, Condition::Weakened)) *damage /= 2;
  announce_blow(game, attacker, defender, damage);
  return damage;
}

}  // namespace

void announce_blow(Game& game, const Creature& attacker, const Creature& defender,
                   std::optional<int> damage) {
  if (!hero_sees(game, attacker) && !hero_sees(game, defender)) return;
  const bool by_hero = attacker.is_hero();
  std::string_view verb = by_hero ? "miss" : "misses";
  if (damage) verb = by_hero ? "hit" : "hits";
  const std::string amount = damage > 0 ? fmt::format(" for {}", *damage) : "";
  say(game,
      fmt::format("{} {} {}{}.", name_of(game, attacker), verb, name_of(game, defender), amount),
      damage && defender.is_hero() ? Tone::Bad : Tone::Plain);
  show_blow(game, attacker, defender, damage.has_value());
}

std::optional<int> roll_attack(const Attack& attack, const Creature& defender, Rng& rng) {
  return roll_blows(attack, chance_to_hit(attack.skill, defender), rng);
}

std::optional<int> roll_blows(const Attack& attack, int chance, Rng& rng) {
  std::optional<int> total;
  for (const Dice blow : attack.blows) {
    if (rng.below(20) < chance) total = total.value_or(0) + std::max(0, rng.roll(blow));
  }
  return total;
}

int roll_sneak_attack(const Attack& attack, Rng& rng) {
  return kSneakMultiplier * std::max(1, rng.roll(*attack.blows.begin()));
}

Prospect prospect_of_strike(const Game& /*game*/, const Creature& attacker,
                            const Creature& defender) {
  const Attack attack = melee_attack(attacker);
  Prospect prospect{.blows = 0, .chance = 5 * chance_to_hit(attack.skill, defender)};
  for (const Dice blow : attack.blows) {
    ++prospect.blows;
    prospect.least += std::max(0, blow.least());
    prospect.most += std::max(0, blow.most());
  }
  if (is_unaware(defender)) {
    return {1, 100, kSneakMultiplier * std::max(1, prospect.least),
            kSneakMultiplier * std::max(1, prospect.most)};
  }
  if (has(attacker, Condition::Weakened))
    return {prospect.blows, prospect.chance, prospect.least / 2, prospect.most / 2};
  return prospect;
}

void strike(Game& game, Creature& attacker, Creature& defender) {
  const bool sneaking = attacker.is_hero() && is_unaware(defender);
  const std::optional<int> damage =
      sneaking ? sneak_attack(game, attacker, defender) : open_attack(game, attacker, defender);
  harm(game, defender, damage.value_or(0), {&attacker});
  // One that never knew what hit it makes no sound.
  const Pos scene = attacker.is_hero() ? attacker.pos : defender.pos;
  if (!sneaking || defender.is_alive()) make_noise(game, scene, kFightNoise, Noise::Kind::Fight);
  if (damage && defender.is_alive()) follow_through(game, attacker, defender);
}

}  // namespace rl
