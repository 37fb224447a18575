#include "engine/monsters/awareness.hpp"

#include <utility>

#include "engine/actions/pedlar.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/monsters/duties.hpp"
#include "engine/monsters/targets.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/state/actors.hpp"

namespace rl {
namespace {

// Left alone, a monster thinks about resting or roaming about once in this many turns.
constexpr int kTurnsPerWhim = 50;
constexpr int kTurnsOfSearching = 18;
constexpr int kTurnsOfCuriosity = 30;
constexpr int kAmbushRange = 2;
constexpr int kAlarmNoise = 24;
constexpr int kPackRange = 6;

Noticed sight_of(const Creature& target) { return target.is_hero() ? Noticed::Hero : Noticed::Foe; }

void fix_on(Game& game, Monster& monster, Creature& target) {
  monster.target = actor_id(game, target);
  monster.mood = Mood::Angered;
  monster.noticed = sight_of(target);
  monster.goal = target.pos;
  monster.patience = kTurnsOfSearching;
}

void call_the_pack(Game& game, const Monster& caller) {
  if (caller.kind->tactic != Tactic::Surround) return;
  Creature& target = target_of(game, caller);
  for (Monster& other : game.level.monsters) {
    const bool is_packmate =
        other.kind == caller.kind && other.side == caller.side && !other.bribed;
    if (is_packmate && distance(other.pos, caller.pos) <= kPackRange &&
        has_line_to(game, other, target))
      fix_on(game, other, target);
  }
}

void raise_alarm(Game& game, const Monster& sentry) {
  const Creature& target = target_of(game, sentry);
  if (concerns_hero(game, sentry))
    say(game, fmt::format("{} raises the alarm!", name_of(game, sentry)), Tone::Bad);
  alert_monsters(game, target.pos, kAlarmNoise);  // They come to where the intruder is.
  let_hero_hear(game, sentry.pos, kAlarmNoise, Noise::Kind::Alarm);
}

// Each disturbance is one roll against its inertia, and a loud sound is several.
bool stirs(Game& game, const Monster& monster, int rolls) {
  const Creature& target = target_of(game, monster);
  if (monster.mood != Mood::Resting || has(target, Trait::Aggravating)) return true;
  if (has(target, Trait::Stealthy) && !game.rng.one_in(3)) return false;
  while (rolls-- > 0) {
    if (!game.rng.percent(monster.kind->inertia)) return true;
  }
  return false;
}

bool notice_target(Game& game, Monster& monster) {
  Creature& target = target_of(game, monster);
  const bool was_resting = monster.mood == Mood::Resting;
  if (!has(monster, Trait::Aggressive) || monster.bribed || is_preoccupied(game, monster)) {
    monster.mood = Mood::Wandering;
    monster.noticed = sight_of(target);
    monster.goal.reset();
    return was_resting;
  }
  fix_on(game, monster, target);
  call_the_pack(game, monster);
  if (monster.kind->tactic == Tactic::Alarm) {
    raise_alarm(game, monster);
  } else {
    tell(game, monster, "", "notices " + name_of(game, target));
  }
  return true;  // Fair warning for the player.
}

bool lie_in_wait(Game& game, Monster& monster, bool sees_target) {
  Creature& target = target_of(game, monster);
  if (!sees_target || distance(monster.pos, target.pos) > kAmbushRange) return true;
  fix_on(game, monster, target);
  if (concerns_hero(game, monster))
    say(game, fmt::format("{} springs at {}!", name_of(game, monster), name_of(game, target)),
        Tone::Bad);
  return false;
}

void lose_interest(Game& game, Monster& monster) {
  if (monster.mood == Mood::Angered) tell(game, monster, "", "gives up the search");
  monster.mood = Mood::Wandering;
  monster.noticed = Noticed::Nothing;
  monster.goal.reset();
}

void follow_trail(Game& game, Monster& monster, bool sees_target, std::optional<Sound> sound) {
  if (sees_target) return fix_on(game, monster, target_of(game, monster));
  monster.noticed = Noticed::Trail;
  if (sound) {
    monster.goal = sound->origin;
    monster.patience = kTurnsOfSearching;
  } else if (--monster.patience <= 0) {
    lose_interest(game, monster);
  }
}

bool attend_to(Game& game, Monster& monster, const Sound& sound) {
  if (monster.bribed || monster.side == Side::Hero || !stirs(game, monster, 1 + sound.volume / 3))
    return false;
  const bool was_resting = monster.mood == Mood::Resting;
  if (monster.noticed != Noticed::Sound) tell(game, monster, "", "has heard something");
  monster.mood = Mood::Wandering;
  monster.noticed = Noticed::Sound;
  monster.goal = sound.origin;
  monster.patience = kTurnsOfCuriosity;
  return was_resting;
}

void pass_the_time(Game& game, Monster& monster) {
  if (monster.noticed == Noticed::Sound) {
    if (--monster.patience <= 0) lose_interest(game, monster);
    return;
  }
  monster.noticed = Noticed::Nothing;
  if (monster.duty == Duty::Roam && game.rng.one_in(kTurnsPerWhim)) {
    monster.mood = game.rng.percent(monster.kind->inertia) ? Mood::Resting : Mood::Wandering;
  }
}

}  // namespace

bool perceive(Game& game, Monster& monster) {
  const std::optional<Sound> sound = std::exchange(monster.heard, std::nullopt);
  if (monster.disguise) return false;
  const Creature& target = target_of(game, monster);
  const bool sees_target = are_enemies(monster, target) && monster_sees(game, monster, target);
  if (monster.mood == Mood::Angered) {
    follow_trail(game, monster, sees_target, sound);
    return false;
  }
  const bool lurking = monster.kind->tactic == Tactic::Ambush && monster.mood == Mood::Resting;
  if (lurking && !cloud_at(game.level, monster.pos)) return lie_in_wait(game, monster, sees_target);
  if (sees_target) return stirs(game, monster, 1) && notice_target(game, monster);
  if (sound) return attend_to(game, monster, *sound);
  pass_the_time(game, monster);
  return false;
}

void provoke(Game& game, Monster& monster, Creature& attacker) {
  if (!attacker.is_hero() && !are_enemies(monster, attacker)) return;  // It was an accident.
  if (has(monster, Trait::Bystander)) return;
  if (has(monster, Trait::Trades)) return frighten_trader(game, monster);
  if (monster.side == attacker.side) monster.side = Side::Dungeon;  // An ally, betrayed.
  fix_on(game, monster, attacker);
  end_condition(game, monster, Condition::Held);
  end_condition(game, monster, Condition::Asleep);
  if (std::exchange(monster.bribed, false)) end_condition(game, monster, Condition::Fleeing);
  if (!monster.disguise) return;
  monster.disguise.reset();
  if (!hero_sees(game, monster)) return;
  const std::string name = with_article(apparent_kind(game, monster));
  say(game, fmt::format("That is no item, but {}!", name), Tone::Bad);
}

}  // namespace rl
