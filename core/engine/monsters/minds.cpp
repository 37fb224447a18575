#include "engine/monsters/minds.hpp"

#include "engine/beams.hpp"
#include "engine/conditions.hpp"
#include "engine/mode.hpp"
#include "engine/monsters/gaits.hpp"
#include "engine/movement.hpp"
#include "engine/narration.hpp"
#include "engine/senses.hpp"

namespace rl {
namespace {

// Left alone, a monster thinks about resting or roaming about once in this many turns.
constexpr int kTurnsPerWhim = 50;
constexpr int kMiserRange = 8;

const FloorItem* gold_to_guard(const Game& game, const Monster& monster) {
  if (!has(monster, Trait::Miser)) return nullptr;
  for (const FloorItem& lying : game.level.items) {
    const bool near = distance(lying.pos, monster.pos) <= kMiserRange;
    if (near && lying.item.kind->category == Category::Gold) return &lying;
  }
  return nullptr;
}

bool stays_at_rest(Game& game, const Monster& monster) {
  if (has(game.hero, Trait::Aggravating)) return false;
  if (has(game.hero, Trait::Stealthy) && !game.rng.one_in(4)) return true;
  return game.rng.percent(monster.kind->inertia);
}

void update_mood(Game& game, Monster& monster) {
  if (monster.mood == Mood::Angered || monster.disguise) return;
  if (!monster_sees_hero(game, monster)) {
    if (game.rng.one_in(kTurnsPerWhim)) {
      monster.mood = game.rng.percent(monster.kind->inertia) ? Mood::Resting : Mood::Wandering;
    }
    return;
  }
  if (monster.mood == Mood::Resting && stays_at_rest(game, monster)) return;
  const bool preoccupied =
      gold_to_guard(game, monster) != nullptr && distance(monster.pos, game.hero.pos) > 1;
  monster.mood = has(monster, Trait::Aggressive) && !preoccupied ? Mood::Angered : Mood::Wandering;
  if (monster.mood == Mood::Angered) tell(game, monster, "", "notices you");
}

void gaze(Game& game, Monster& monster) {
  if (monster.has_gazed || monster.kind->on_sight.empty() || has(monster, Condition::Cancelled))
    return;
  if (!hero_sees(game, monster.pos) || !monster_sees_hero(game, monster)) return;
  if (has(game.hero, Condition::Hallucinating)) return;
  monster.has_gazed = true;
  tell(game, monster, "", "catches your eye");
  apply_all(monster.kind->on_sight, {game, game.hero, &monster});
}

bool try_shot(Game& game, Monster& monster) {
  const Shot& shot = monster.kind->shot;
  if (shot.chance == 0 || has(monster, Condition::Cancelled)) return false;
  if (!monster_sees_hero(game, monster) || !has_clear_shot(game, monster)) return false;
  if (!game.rng.percent(shot.chance)) return false;
  say(game, formatted("{} {}.", name_of(game, monster), shot.verb));
  fire_beam(game, monster, game.hero.pos, {shot.reach, shot.effects});
  return true;
}

void hunt(Game& game, Monster& monster) {
  gaze(game, monster);
  if (try_shot(game, monster)) return;
  if (within_reach(game, monster, game.hero)) {
    if (!is_warded(game, game.hero.pos)) game.mode->melee(game, monster, game.hero);
    return;
  }
  step_toward(game, monster, game.hero.pos);
  const bool swoops = has(monster, Trait::Flies) && !within_reach(game, monster, game.hero);
  if (swoops && monster.is_alive()) step_toward(game, monster, game.hero.pos);
}

bool goes_astray(Game& game, const Monster& monster) {
  const bool dazed = has(monster, Condition::Confused) || has(monster, Condition::Hallucinating) ||
                     has(monster, Condition::Blind);
  const int chance = dazed ? 80 : monster.kind->erratic;
  return chance > 0 && game.rng.percent(chance);
}

void act(Game& game, Monster& monster) {
  if (!monster.is_alive() || is_helpless(monster) || game.status != Status::Playing) return;
  const Mood before = monster.mood;
  update_mood(game, monster);
  // A change of heart takes its turn, which gives the player fair warning.
  if (monster.mood != before || monster.mood == Mood::Resting) return;

  if (goes_astray(game, monster)) return stagger(game, monster);
  if (has(monster, Condition::Fleeing) && step_away(game, monster, game.hero.pos)) return;
  if (monster.mood == Mood::Angered) return hunt(game, monster);
  if (const FloorItem* gold = gold_to_guard(game, monster)) {
    step_toward(game, monster, gold->pos);
  } else {
    wander(game, monster);
  }
}

}  // namespace

void take_turn(Game& game, Monster& monster) {
  if (gripper_of_hero(game) != &monster) monster.grip = 0;
  if (has(monster, Trait::Regenerates)) monster.hp = std::min(monster.max_hp, monster.hp + 1);
  if (!has(monster, Condition::Slowed) || game.turn % 2 == 0) act(game, monster);
  if (has(monster, Condition::Hasted)) act(game, monster);
  wear_off_conditions(game, monster);
}

void provoke(Game& game, Monster& monster) {
  monster.mood = Mood::Angered;
  end_condition(game, monster, Condition::Held);
  end_condition(game, monster, Condition::Asleep);
  if (!monster.disguise) return;
  monster.disguise.reset();
  if (hero_sees(game, monster))
    say(game, formatted("That is no item, but {}!", with_article(monster.kind->name)), Tone::Bad);
}

}  // namespace rl
