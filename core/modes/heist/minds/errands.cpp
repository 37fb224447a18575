#include "modes/heist/minds/errands.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <string>
#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsToRelight = 3;
constexpr int kTurnsToRing = 2;
constexpr int kTurnsGrubbing = 10;
constexpr int kLongestErrand = 40;
constexpr int kSeesLampIsOut = 6;
constexpr int kTurnsDozing = 25;

void set_errand(Monster& monster, Errand errand, Pos cell) {
  monster.errand = errand;
  monster.goal = cell;
  monster.patience = kLongestErrand;
  monster.pause = 0;
}

void raise_cry(Game& game, Monster& monster, Pos cell, int unease, std::string_view what) {
  unsettle(game, unease, fmt::format("A cry goes up. They have {}.", what));
  monster.noticed = Noticed::Sound;
  grow_suspicious(game, monster, cell, Noticed::Sound);
}

// A body that is `known` has been found.
bool find_body(Game& game, Monster& monster, Pos cell) {
  FloorItem* body = game.level.items.find(
      cell, [](const FloorItem& lying) { return is_body(lying.item) && !lying.item.known; });
  if (body == nullptr) return false;
  body->item.known = true;
  raise_cry(game, monster, cell, kUneaseOfABody, "found a body");
  return true;
}

bool miss_prize(Game& game, Monster& monster, Pos cell) {
  if (cell != cell_in(game, kPrizeCell) || counter(game, kPrizeMissed) != 0) return false;
  if (is_prize_in_place(game)) return false;
  set_counter(game, kPrizeMissed, 1);
  raise_cry(game, monster, cell, kUneaseOfAMissedPrize, "missed the prize");
  return true;
}

bool find_open_coffer(Game& game, Monster& monster, Pos cell) {
  if (game.level.terrain[cell] != Terrain::OpenCoffer || !has_quirk(monster, Quirk::CountsCoffers))
    return false;
  const std::string tally = fmt::format("floor coffer found {},{}", cell.x, cell.y);
  if (counter(game, tally) != 0) return false;
  set_counter(game, tally, 1);
  raise_cry(game, monster, cell, kUneaseOfAnOpenCoffer, "found an open coffer");
  return true;
}

// Nearly always there is nothing to find, and this says so without tracing a line.
bool might_see_something_amiss(const Game& game, const Monster& monster) {
  const Level& level = game.level;
  const auto is_faced = [&](Pos cell) { return is_within_gaze(game, monster, cell); };
  for (const FloorItem& lying : level.items) {
    if (!lying.item.known && is_body(lying.item) && is_faced(lying.pos)) return true;
  }
  for (const Puff& puff : level.air) {
    if (puff.cloud == Cloud::Ember && is_faced(puff.pos)) return true;
  }
  const std::optional<Pos> prize = cell_in(game, kPrizeCell);
  if (prize && is_faced(*prize) && counter(game, kPrizeMissed) == 0 && !is_prize_in_place(game))
    return true;
  return has_quirk(monster, Quirk::CountsCoffers) &&
         std::ranges::any_of(places_of(level.terrain, Terrain::OpenCoffer), is_faced);
}

bool is_being_seen_to(const Game& game, Pos cell) {
  return std::ranges::any_of(game.level.monsters, [&](const Monster& other) {
    return other.is_alive() && other.errand != Errand::None && other.goal == cell;
  });
}

// The dark where a lamp should be is noticed from any side.
void notice_cold_lamp(Game& game, Monster& monster) {
  const auto is_near = [&](Pos lamp) { return within_circle(monster.pos, lamp, kSeesLampIsOut); };
  if (std::ranges::none_of(places_of(game.level.terrain, Terrain::ColdLamp), is_near)) return;
  for (const Pos cell : cells_in_line_of(game, monster.pos, kSeesLampIsOut)) {
    if (game.level.terrain[cell] != Terrain::ColdLamp || is_being_seen_to(game, cell)) continue;
    tell(game, monster, "", "goes to relight the lamp");
    return set_errand(monster, Errand::Lamp, cell);
  }
}

// The freshest that is under its nose.
std::optional<Pos> scent_beside(const Game& game, Pos cell) {
  const std::vector<Pos>& scent = game.level.scent;
  const auto found = std::find_if(scent.rbegin(), scent.rend(), [&](Pos step) {
    return distance(step, cell) <= 1 && !cuts_corner(game.level.terrain, cell, step);
  });
  return found == scent.rend() ? std::nullopt : std::optional(*found);
}

void follow_scent(Game& game, Monster& hound) {
  const std::optional<Pos> next = scent_beside(game, hound.pos);
  if (!next || !walk_toward(game, hound, *next)) calm_down(game, hound);
}

int turns_to_do(Errand errand) {
  if (errand == Errand::Coin) return kTurnsGrubbing;
  return errand == Errand::Bell ? kTurnsToRing : kTurnsToRelight;
}

void finish_errand(Game& game, Monster& monster, Pos cell) {
  const bool is_drugged = (monster.errand == Errand::Lamp && has_boon(game, Boon::TrickWick)) ||
                          (monster.errand == Errand::Coin && has_boon(game, Boon::Lullaby));
  if (is_drugged) {
    begin_condition(game, monster, Condition::Asleep,
                    monster.errand == Errand::Coin ? kForGood : kTurnsDozing);
  } else if (monster.errand == Errand::Lamp) {
    game.level.terrain[cell] = Terrain::Lamp;
    tell(game, monster, "", "relights the lamp");
  } else if (monster.errand == Errand::Ember) {
    game.level.air.erase_if([&](const Puff& puff) { return puff.pos == cell; });
    tell(game, monster, "", "stamps out the stub");
  } else if (monster.errand == Errand::Coin) {
    tell(game, monster, "", "has done looking for the coin");
  } else {
    ring_bell(game, cell, cell_in(game, kSighting).value_or(cell));
  }
  monster.mood = Mood::Wandering;
  calm_down(game, monster);
}

bool is_still_to_do(const Game& game, Errand errand, Pos cell) {
  if (errand == Errand::Coin) return true;
  if (errand == Errand::Ember) return cloud_at(game.level, cell) == Cloud::Ember;
  return game.level.terrain[cell] == (errand == Errand::Lamp ? Terrain::ColdLamp : Terrain::Bell);
}

}  // namespace

void notice_what_is_amiss(Game& game, Monster& monster) {
  const bool is_idle = is_calm(monster) && monster.errand == Errand::None;
  const std::vector<Pos> seen =
      might_see_something_amiss(game, monster) ? cells_seen_by(game, monster) : std::vector<Pos>();
  for (const Pos cell : seen) {
    if (find_body(game, monster, cell) || miss_prize(game, monster, cell) ||
        find_open_coffer(game, monster, cell))
      return;
    if (!is_idle || cloud_at(game.level, cell) != Cloud::Ember || is_being_seen_to(game, cell))
      continue;
    tell(game, monster, "", "goes to stamp out the stub");
    return set_errand(monster, Errand::Ember, cell);
  }
  if (is_idle && has(monster, Trait::Lantern)) notice_cold_lamp(game, monster);
  if (monster.errand == Errand::None && has(monster, Trait::Tracks) &&
      scent_beside(game, monster.pos)) {
    say(game, "A hound gives tongue. It has your scent.", Tone::Bad);
    monster.noticed = Noticed::Sound;
    set_errand(monster, Errand::Scent, monster.pos);
  }
}

void tempt_with_coin(Game& game, Pos cell, bool even_hunters) {
  for (Monster& monster : game.level.monsters) {
    const bool is_free = (is_calm(monster) || even_hunters) && !has(monster, Trait::Relentless) &&
                         !monster.bribed && !is_out_of_action(monster);
    const bool has_heard = monster.heard && monster.heard->origin == cell;
    if (!is_watch(monster) || !has(monster, Trait::Greedy) || !is_free || !has_heard) continue;
    monster.heard.reset();
    monster.mood = Mood::Wandering;
    monster.noticed = Noticed::Nothing;
    monster.wound_up.clear();
    face(monster, cell);
    tell(game, monster, "", "goes to grub for the coin");
    set_errand(monster, Errand::Coin, cell);
  }
}

bool set_out_for_bell(Game& game, Monster& witness) {
  const Distances steps = walking_distances(game.level, witness.pos);
  std::optional<Pos> nearest;
  int fewest = kUnreached;
  for (const Pos cell : inside_of(game.level)) {
    if (game.level.terrain[cell] != Terrain::Bell) continue;
    for (const Dir dir : kStraightDirs) {
      if (steps[cell + dir] >= fewest) continue;
      fewest = steps[cell + dir];
      nearest = cell;
    }
  }
  if (!nearest) return false;
  set_errand(witness, Errand::Bell, *nearest);
  set_cell(game, kSighting, game.hero.pos);
  return true;
}

void run_errand(Game& game, Monster& monster) {
  if (monster.errand == Errand::Scent) return follow_scent(game, monster);
  const Pos cell = monster.goal.value_or(monster.pos);
  if (--monster.patience <= 0 || !is_still_to_do(game, monster.errand, cell))
    return calm_down(game, monster);
  if (distance(monster.pos, cell) > 1) {
    walk_toward(game, monster, cell);
    return;
  }
  face(monster, cell);
  if (++monster.pause >= turns_to_do(monster.errand)) finish_errand(game, monster, cell);
}

}  // namespace rl::heist
