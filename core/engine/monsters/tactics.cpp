#include "engine/monsters/tactics.hpp"

#include "engine/actions/bribes.hpp"
#include "engine/actions/movement.hpp"
#include "engine/combat/beams.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/odds.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/monsters/targets.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/actors.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {
namespace {

constexpr int kArchersDistance = 3;
constexpr int kTurnsOfPanic = 12;
constexpr int kLeastBribePerDepth = 10;

void gaze(Game& game, Monster& monster) {
  if (monster.has_gazed || monster.kind->on_sight.empty() || has(monster, Condition::Cancelled))
    return;
  if (monster.target != kHeroId) return;
  if (!hero_sees(game, monster.pos) || has(game.hero, Condition::Hallucinating)) return;
  monster.has_gazed = true;
  tell(game, monster, "", "catches your eye");
  apply_all(monster.kind->on_sight, {game, game.hero, &monster});
}

bool try_shot(Game& game, Monster& monster) {
  const Shot& shot = monster.kind->shot;
  const Pos target = target_of(game, monster).pos;
  if (shot.chance == 0 || has(monster, Condition::Cancelled) ||
      !has_clear_shot(game, monster, target))
    return false;
  if (!game.rng.percent(shot.chance)) return false;
  if (concerns_hero(game, monster))
    say(game, fmt::format("{} {}.", name_of(game, monster), shot.verb));
  fire_beam(game, monster, target, {shot.reach, shot.effects});
  return true;
}

bool try_bribe(Game& game, Monster& monster) {
  if (monster.target != kHeroId || !has(monster, Trait::Greedy) || game.hero.hp == game.hero.max_hp)
    return false;
  if (!could_offer_bribe(game, monster, kLeastBribePerDepth * game.depth)) return false;
  const int odds = odds_of_winning(game, monster);
  if (odds < 50) offer_bribe(game, monster, odds);
  return odds < 50;
}

bool try_blow(Game& game, Monster& monster) {
  Creature& target = target_of(game, monster);
  if (!within_reach(game, monster, target)) return false;
  if (!frightens_monsters(game, target.pos) && !try_bribe(game, monster))
    game.rules->melee(game, monster, target);
  return true;
}

bool is_cut_off(Game& game, const Monster& monster) {
  return walking_distances_from_target(game, monster)[monster.pos] == kUnreached;
}

void take_cover(Game& game, Monster& monster) {
  const Dir away = *dir_toward(target_of(game, monster).pos, monster.pos);
  for (const int eighths : {0, -1, 1, -2, 2}) {
    if (try_step(game, monster, turned(away, eighths))) return;
  }
}

void charge(Game& game, Monster& monster) {
  const Creature& target = target_of(game, monster);
  if (try_shot(game, monster) || try_blow(game, monster)) return;
  if (has(monster, Trait::Phases) && step_into_reach(game, monster)) return;
  if (!step_toward(game, monster, target.pos)) {
    // Hurt, and with no way across, it will not stand there to be shot.
    const bool outranged = monster.hp < monster.max_hp && monster.kind->shot.chance == 0;
    if (outranged && is_cut_off(game, monster)) take_cover(game, monster);
    return;
  }
  const bool swoops = has(monster, Trait::Flies) && !within_reach(game, monster, target);
  if (swoops && monster.is_alive()) step_toward(game, monster, target.pos);
}

void surround(Game& game, Monster& monster) {
  if (!try_blow(game, monster) && !step_round_allies(game, monster, target_of(game, monster).pos))
    charge(game, monster);
}

// It backs away only when it does not shoot, so a hero who presses on does catch it.
void keep_distance(Game& game, Monster& monster) {
  const Creature& target = target_of(game, monster);
  if (!has_clear_shot(game, monster, target.pos) || has(monster, Condition::Cancelled))
    return charge(game, monster);
  if (try_blow(game, monster) || try_shot(game, monster)) return;
  if (distance(monster.pos, target.pos) <= kArchersDistance) flee(game, monster);
}

void fight_while_winning(Game& game, Monster& monster) {
  if (monster.hp * 3 > monster.max_hp) return charge(game, monster);
  if (!flee(game, monster)) {
    // Cornered, it cringes until its foe comes within reach.
    if (!try_blow(game, monster)) begin_condition(game, monster, Condition::Fleeing, 2);
  } else if (monster.is_alive()) {
    tell(game, monster, "", "turns and runs");
    begin_condition(game, monster, Condition::Fleeing, kTurnsOfPanic);
  }
}

}  // namespace

void run_or_stand_at_bay(Game& game, Monster& monster) {
  if (!flee(game, monster) && monster.mood == Mood::Angered) try_blow(game, monster);
}

void fight(Game& game, Monster& monster) {
  gaze(game, monster);
  switch (monster.kind->tactic) {
    case Tactic::Surround: return surround(game, monster);
    case Tactic::Shoot: return keep_distance(game, monster);
    case Tactic::Cower: return fight_while_winning(game, monster);
    // These two differ in how the fight begins: see awareness.cpp.
    case Tactic::Ambush:
    case Tactic::Alarm:
    case Tactic::Charge: return charge(game, monster);
  }
}

}  // namespace rl
