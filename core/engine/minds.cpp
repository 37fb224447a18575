#include "engine/minds.hpp"

#include "engine/gaits.hpp"
#include "engine/mode.hpp"
#include "engine/movement.hpp"
#include "engine/narration.hpp"
#include "engine/senses.hpp"

namespace rl {
namespace {

// Left alone, a monster thinks about resting or roaming about once in this many turns.
constexpr int kTurnsPerWhim = 50;

void update_mood(Game& game, Monster& monster) {
  if (monster.mood == Mood::Angered) return;
  const int inertia = monster.kind->inertia;
  if (!monster_sees_hero(game, monster)) {
    if (game.rng.one_in(kTurnsPerWhim)) {
      monster.mood = game.rng.percent(inertia) ? Mood::Resting : Mood::Wandering;
    }
    return;
  }
  if (monster.mood == Mood::Resting && game.rng.percent(inertia)) return;
  monster.mood = monster.kind->aggressive ? Mood::Angered : Mood::Wandering;
  if (monster.mood == Mood::Angered && hero_sees(game, monster)) {
    say(game, formatted("{} notices you.", name_of(game, monster)));
  }
}

void hunt(Game& game, Monster& monster) {
  if (within_reach(game, monster, game.hero)) {
    game.mode->melee(game, monster, game.hero);
  } else {
    step_toward(game, monster, game.hero.pos);
  }
}

}  // namespace

void take_turn(Game& game, Monster& monster) {
  const Mood before = monster.mood;
  update_mood(game, monster);
  if (monster.mood != before) return;  // A change of heart takes its turn: fair warning.
  if (monster.mood == Mood::Wandering) wander(game, monster);
  if (monster.mood == Mood::Angered) hunt(game, monster);
}

}  // namespace rl
