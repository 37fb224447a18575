#include "engine/monsters/awareness.hpp"

#include <utility>

#include "engine/actions/pedlar.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/monsters/duties.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"

namespace rl {
namespace {

// Left alone, a monster thinks about resting or roaming about once in this many turns.
constexpr int kTurnsPerWhim = 50;
constexpr int kTurnsOfSearching = 18;
constexpr int kTurnsOfCuriosity = 30;
constexpr int kAmbushRange = 2;
constexpr int kAlarmNoise = 24;
constexpr int kPackRange = 6;

void fix_on_hero(const Game& game, Monster& monster) {
  monster.mood = Mood::Angered;
  monster.noticed = Noticed::Hero;
  monster.goal = game.hero.pos;
  monster.patience = kTurnsOfSearching;
}

void call_the_pack(Game& game, const Monster& caller) {
  if (caller.kind->tactic != Tactic::Surround) return;
  for (Monster& other : game.level.monsters) {
    const bool near =
        distance(other.pos, caller.pos) <= kPackRange && game.senses.in_line[other.pos];
    if (other.kind == caller.kind && near && !other.bribed) fix_on_hero(game, other);
  }
}

void raise_alarm(Game& game, const Monster& sentry) {
  say(game, fmt::format("{} raises the alarm!", name_of(game, sentry)), Tone::Bad);
  make_noise(game, game.hero.pos, kAlarmNoise);
}

// Each disturbance is one roll against its inertia, and a loud sound is several.
bool stirs(Game& game, const Monster& monster, int rolls) {
  if (monster.mood != Mood::Resting || has(game.hero, Trait::Aggravating)) return true;
  if (has(game.hero, Trait::Stealthy) && !game.rng.one_in(3)) return false;
  while (rolls-- > 0) {
    if (!game.rng.percent(monster.kind->inertia)) return true;
  }
  return false;
}

bool notice_hero(Game& game, Monster& monster) {
  const bool was_resting = monster.mood == Mood::Resting;
  if (!has(monster, Trait::Aggressive) || monster.bribed || is_preoccupied(game, monster)) {
    monster.mood = Mood::Wandering;
    monster.noticed = Noticed::Hero;
    monster.goal.reset();
    return was_resting;
  }
  fix_on_hero(game, monster);
  call_the_pack(game, monster);
  if (monster.kind->tactic == Tactic::Alarm) {
    raise_alarm(game, monster);
  } else {
    tell(game, monster, "", "notices you");
  }
  return true;  // Fair warning for the player.
}

bool lie_in_wait(Game& game, Monster& monster, bool sees_hero) {
  if (!sees_hero || distance(monster.pos, game.hero.pos) > kAmbushRange) return true;
  fix_on_hero(game, monster);
  say(game, fmt::format("{} springs at you!", name_of(game, monster)), Tone::Bad);
  return false;
}

void lose_interest(Game& game, Monster& monster) {
  if (monster.mood == Mood::Angered) tell(game, monster, "", "gives up the search");
  monster.mood = Mood::Wandering;
  monster.noticed = Noticed::Nothing;
  monster.goal.reset();
}

void follow_trail(Game& game, Monster& monster, bool sees_hero, std::optional<Sound> sound) {
  if (sees_hero) return fix_on_hero(game, monster);
  monster.noticed = Noticed::Trail;
  if (sound) {
    monster.goal = sound->origin;
    monster.patience = kTurnsOfSearching;
  } else if (--monster.patience <= 0) {
    lose_interest(game, monster);
  }
}

bool attend_to(Game& game, Monster& monster, const Sound& sound) {
  if (monster.bribed || !stirs(game, monster, 1 + sound.volume / 3)) return false;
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
  const bool sees_hero = monster_sees_hero(game, monster);
  if (monster.mood == Mood::Angered) {
    follow_trail(game, monster, sees_hero, sound);
    return false;
  }
  const bool lurking = monster.kind->tactic == Tactic::Ambush && monster.mood == Mood::Resting;
  if (lurking && !cloud_at(game.level, monster.pos)) return lie_in_wait(game, monster, sees_hero);
  if (sees_hero) return stirs(game, monster, 1) && notice_hero(game, monster);
  if (sound) return attend_to(game, monster, *sound);
  pass_the_time(game, monster);
  return false;
}

void provoke(Game& game, Monster& monster) {
  if (has(monster, Trait::Bystander)) return;
  if (has(monster, Trait::Trades)) return frighten_trader(game, monster);
  fix_on_hero(game, monster);
  end_condition(game, monster, Condition::Held);
  end_condition(game, monster, Condition::Asleep);
  if (std::exchange(monster.bribed, false)) end_condition(game, monster, Condition::Fleeing);
  if (!monster.disguise) return;
  monster.disguise.reset();
  if (!hero_sees(game, monster)) return;
  const std::string name = with_article(apparent_kind(game, monster).name);
  say(game, fmt::format("That is no item, but {}!", name), Tone::Bad);
}

}  // namespace rl
