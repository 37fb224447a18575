#include "engine/combat/experience.hpp"

#include "engine/perception/narration.hpp"

namespace rl {
namespace {

constexpr int kTurnsPerHealing = 12;

void gain_level(Game& game) {
  Hero& hero = game.hero;
  const int wounds = hero.max_hp - hero.hp;
  const int growth = game.rng.between(1, 10);
  const int healed = wounds > 0 ? game.rng.between(1, wounds) : 0;
  ++hero.level;
  hero.max_hp += growth;
  hero.hp += growth + healed;
  say(game, fmt::format("You reach level {}, and gain {} HP.", hero.level, growth), Tone::Good);
}

}  // namespace

void gain_experience_for(Game& game, const Monster& slain) {
  gain_experience(game, slain.kind->reward + slain.max_hp / 6);
}

void gain_experience(Game& game, int amount) {
  Hero& hero = game.hero;
  hero.xp = std::min(hero.xp + amount, experience_for(kHighestLevel));
  while (hero.xp >= experience_for(hero.level + 1)) gain_level(game);
}

void heal_with_time(Game& game) {
  Hero& hero = game.hero;
  if (game.turn % kTurnsPerHealing != 0 || hero.hp == hero.max_hp) return;
  hero.hp = std::min(hero.max_hp, hero.hp + game.rng.between(1, hero.level));
}

}  // namespace rl
