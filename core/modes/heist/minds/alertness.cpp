#include "modes/heist/minds/alertness.hpp"

#include <algorithm>

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"
#include "protocol/earshot.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsOfCuriosity = 16;
constexpr int kTurnsOfSearch = 18;
constexpr int kTurnsOfLookingRound = 4;
constexpr int kTurnsOfStirring = 4;
constexpr int kShoutReach = 9;
constexpr int kWhistleReach = 50;
constexpr int kTurnsStartled = 3;

void set_out_for(Monster& monster, Pos cell, int patience) {
  monster.goal = cell;
  monster.patience = patience;
  monster.pause = 0;
  monster.errand = Errand::None;
}

bool is_anyone_else_after_hero(const Game& game, const Monster& monster) {
  return std::ranges::any_of(game.level.monsters, [&](const Monster& other) {
    return &other != &monster && other.is_alive() && is_roused(other) && other.side == monster.side;
  });
}

}  // namespace

std::string name_or_sort(const Game& game, const Monster& monster) {
  return hero_sees(game, monster) ? name_of(game, monster)
                                  : with_article(*monster.kind) + " out of sight";
}

void grow_suspicious(Game& game, Monster& monster, Pos cell, Noticed noticed) {
  if (noticed == Noticed::Hero && monster.noticed != Noticed::Hero) {
    say(game, name_or_sort(game, monster) +
                  (has_eyes(monster) ? " has glimpsed you" : " has heard you") +
                  ", and comes to look.");
    game.events.emplace_back(Spotted{monster.pos, false});
  } else if (monster.noticed == Noticed::Nothing) {
    tell(game, monster, "", "has heard something");
  }
  monster.mood = Mood::Wandering;
  monster.noticed = noticed;
  set_out_for(monster, cell, kTurnsOfCuriosity);
  face(monster, cell);
}

void shout(Game& game, const Monster& crier) {
  if (has_boon(game, Boon::Hush)) return;
  const int reach = has_quirk(crier, Quirk::Whistles) ? kWhistleReach : kShoutReach;
  const Grid<std::int8_t> volumes = earshot(game.level.terrain, crier.pos, reach);
  for (Monster& other : game.level.monsters) {
    if (volumes[other.pos] < 0 || !is_watch(other) || other.bribed || is_hunting(other)) continue;
    if (other.errand == Errand::Bell || other.kind->tactic == Tactic::Alarm) continue;
    if (has(other, Trait::Warden) && volumes[other.pos] < reach - kShoutReach) continue;
    if (has(other, Condition::Asleep)) other.heard = Sound{crier.pos, 0};
    if (!is_helpless(other)) search_at(other, game.hero.pos);
  }
  if (hero_sees(game, crier))
    game.events.emplace_back(Noise{Noise::Kind::Alarm, kShoutReach, crier.pos, kShoutReach});
}

void begin_hunt(Game& game, Monster& monster) {
  const bool is_first = !is_roused(monster) && !is_anyone_else_after_hero(game, monster);
  keep_hunting(game, monster);
  if (hero_sees(game, monster)) game.events.emplace_back(Spotted{monster.pos, true});
  if (is_first && has_boon(game, Boon::Startle) && !has(game.hero, Condition::Hasted))
    begin_condition(game, game.hero, Condition::Hasted, kTurnsStartled + 1);
  if (!is_watch(monster)) return;
  set_counter(game, kHunted, 1);
  if (is_first && !has_boon(game, Boon::Hush)) unsettle(game, kUneaseOfAHunt);
  shout(game, monster);
}

void keep_hunting(Game& game, Monster& monster) {
  const int pause = monster.pause;  // It may be half way through a door.
  set_out_for(monster, game.hero.pos, kTurnsOfSearch);
  monster.pause = is_roused(monster) ? pause : 0;
  monster.mood = Mood::Angered;
  monster.noticed = Noticed::Hero;
  face(monster, game.hero.pos);
}

void search_at(Monster& monster, Pos cell) {
  monster.goal = cell;
  monster.patience = kTurnsOfSearch;
  monster.errand = Errand::None;
  monster.mood = Mood::Angered;
  monster.noticed = Noticed::Trail;
}

void lose_interest(Monster& monster) {
  monster.mood = Mood::Wandering;
  monster.noticed = Noticed::Nothing;
}

void calm_down(Game& game, Monster& monster) {
  if (is_roused(monster)) tell(game, monster, "", "gives up the search");
  lose_interest(monster);
  monster.errand = Errand::None;
  monster.goal.reset();
  monster.pause = monster.patience = 0;
}

void look_into_it(Game& game, Monster& monster) {
  if (--monster.patience <= 0) return calm_down(game, monster);
  if (monster.goal && walk_toward(game, monster, *monster.goal)) return;
  if (monster.goal) {
    face(monster, *std::exchange(monster.goal, std::nullopt));
    monster.patience =
        std::min(monster.patience, kTurnsOfLookingRound * (is_roused(monster) ? 2 : 1));
  } else if (is_roused(monster) && monster.patience % 2 == 0) {
    cast_about(game, monster);
  } else {
    monster.heading = turned(monster.heading, 2);
  }
}

void sleep_lightly(Game& game, Monster& monster, std::optional<Pos> disturbance) {
  const auto is_natural = [](const Affliction& one) {
    return one.condition == Condition::Asleep && one.turns == kForGood;
  };
  if (std::ranges::none_of(monster.afflictions, is_natural)) return;
  if (!disturbance || has_boon(game, Boon::Lullaby)) {
    monster.pause = std::max(0, monster.pause - 1);
  } else if (std::exchange(monster.pause, kTurnsOfStirring) == 0) {
    tell(game, monster, "", "stirs, and will wake if disturbed again soon");
  } else {
    end_condition(game, monster, Condition::Asleep);
    tell(game, monster, "", "wakes");
    monster.noticed = Noticed::Sound;
    grow_suspicious(game, monster, *disturbance, Noticed::Sound);
  }
}

}  // namespace rl::heist
