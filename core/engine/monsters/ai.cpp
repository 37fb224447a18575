#include "engine/monsters/ai.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/monsters/duties.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/monsters/tactics.hpp"
#include "engine/monsters/targets.hpp"

namespace rl {
namespace {

constexpr int kTurnsOfLookingRound = 5;
constexpr int kDazedStrayChance = 80;

// True if that has used up its turn. Only the dazed will blunder into fire or over an edge.
bool go_astray(Game& game, Monster& monster) {
  const bool dazed = has(monster, Condition::Confused) || has(monster, Condition::Hallucinating) ||
                     has(monster, Condition::Blind);
  const int chance = dazed ? kDazedStrayChance : monster.kind->erratic;
  if (chance == 0 || !game.rng.percent(chance)) return false;
  if (dazed) {
    stagger(game, monster);
  } else {
    try_step(game, monster, game.rng.pick(kAllDirs));
  }
  return true;
}

// Goes to where it last saw or heard something, then casts about.
void investigate(Game& game, Monster& monster) {
  // The way round often leads out of sight of the hero, and a pack must not turn back for that.
  const bool flanking = monster.kind->tactic == Tactic::Surround && monster.mood == Mood::Angered;
  if (monster.goal && flanking && step_round_allies(game, monster, *monster.goal)) return;
  if (monster.goal && step_toward(game, monster, *monster.goal)) return;
  if (monster.goal && distance(monster.pos, *monster.goal) > 1) return;  // Its way is barred.
  if (monster.noticed == Noticed::Sound) {
    monster.patience = std::min(monster.patience, kTurnsOfLookingRound);
  } else {
    monster.goal.reset();
    wander(game, monster);
  }
}

bool can_act(const Game& game, const Monster& monster) {
  const bool awaits_answer = game.question && game.question->about == monster.pos;
  return monster.is_alive() && !is_helpless(monster) && !awaits_answer &&
         game.status == Status::Playing;
}

void act(Game& game, Monster& monster) {
  forget_lost_target(game, monster);
  if (!can_act(game, monster) || perceive(game, monster)) return;
  if (monster.mood != Mood::Angered && escape_cloud(game, monster)) return;
  if (monster.mood == Mood::Resting) return;

  if (go_astray(game, monster)) return;
  if (has(monster, Condition::Fleeing)) return run_or_stand_at_bay(game, monster);
  if (monster.noticed == Noticed::Sound || monster.noticed == Noticed::Trail)
    return investigate(game, monster);
  if (monster.mood == Mood::Angered) return fight(game, monster);
  do_duty(game, monster);
}

}  // namespace

void take_turn(Game& game, Monster& monster) {
  if (monster.grip > 0 && gripper_of_hero(game) != &monster) monster.grip = 0;
  // One that was paid off licks its wounds, so winning the gold back takes the whole fight again.
  if (has(monster, Trait::Regenerates) || monster.bribed)
    monster.hp = std::min(monster.max_hp, monster.hp + 1);
  if (!has(monster, Condition::Slowed) || game.turn % 2 == 0) act(game, monster);
  if (has(monster, Condition::Hasted)) act(game, monster);
}

}  // namespace rl
