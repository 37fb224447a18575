#include "engine/world/hunger.hpp"

#include "base/text.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"

namespace rl {
namespace {

constexpr int kFull = 2000;
constexpr int kHungryBelow = 300;
constexpr int kWeakBelow = 150;
constexpr int kDeadBelow = -300;
constexpr int kLastTurns = 50;
constexpr int kTurnsPerFaint = 20;

// Rings add sixths, which are spread evenly over the turns.
int nutrition_used(const Game& game) {
  int sixths = 6;
  for (const Item& item : game.hero.pack) {
    if (item.equipped) sixths += item.kind->appetite;
  }
  return (std::max(sixths, 1) + game.turn % 6) / 6;
}

void warn_of(Game& game, Hunger hunger) {
  if (hunger == Hunger::Hungry) say(game, "You are getting hungry.", Tone::Bad);
  if (hunger == Hunger::Weak) say(game, "You are weak with hunger. Eat something.", Tone::Bad);
  if (hunger == Hunger::Starving) say(game, "You are starving. Eat soon, or die.", Tone::Grave);
}

}  // namespace

Hunger hunger_of(const Hero& hero) {
  if (hero.nutrition <= 0) return Hunger::Starving;
  if (hero.nutrition < kWeakBelow) return Hunger::Weak;
  return hero.nutrition < kHungryBelow ? Hunger::Hungry : Hunger::Fed;
}

bool has_starved(const Hero& hero) { return hero.nutrition < kDeadBelow; }

void feed_hero(Game& game, int nutrition) {
  Hero& hero = game.hero;
  hero.nutrition = std::min(kFull, std::max(hero.nutrition, 0) + nutrition);
  if (hero.strength == hero.max_strength) return;
  ++hero.strength;
  say(game, "A little of your strength comes back.", Tone::Good);
}

void digest(Game& game) {
  Hero& hero = game.hero;
  if (hero.invulnerable || (is_adventure(game) && !chapter_of(game).hunger)) return;
  const Hunger before = hunger_of(hero);
  hero.nutrition -= before == Hunger::Starving ? 1 : nutrition_used(game);

  if (hero.nutrition == kDeadBelow + kLastTurns)
    say(game, fmt::format("Without food, you will die in {} turns.", kLastTurns), Tone::Grave);
  if (hunger_of(hero) != before) {
    warn_of(game, hunger_of(hero));
  } else if (has_starved(hero)) {
    kill_hero(game, "starved to death");
  } else if (before == Hunger::Starving && game.rng.one_in(kTurnsPerFaint)) {
    begin_condition(game, hero, Condition::Fainted, game.rng.between(4, 11));
  }
}

}  // namespace rl
