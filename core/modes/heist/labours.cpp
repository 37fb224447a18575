#include "modes/heist/labours.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/actions/mechanisms.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kPaceByLight = 3;
constexpr int kNoiseOfSmashing = 8;

struct Labour {
  Terrain terrain;
  std::string_view verb;
  int turns_in_dark = 0;
  int noise = 0;
  void (*finish)(Game& game, Pos cell);
};

void spring_lock(Game& game, Pos door) {
  game.level.terrain[door] = Terrain::Door;
  say(game, "The lock gives.", Tone::Good);
  note(game, {.kind = Happening::Kind::Unlock, .at = door});
}

void rifle_coffer(Game& game, Pos coffer) {
  game.level.terrain[coffer] = Terrain::OpenCoffer;
  say(game, "The lid comes up.", Tone::Good);
  const int before = game.hero.gold;
  take_all_at(game, coffer);
  const int half = (game.hero.gold - before) / 2;
  if (const int more = half * alarm_stage(game); more > 0 && has_boon(game, Boon::DangerMoney)) {
    add_to_purse(game, more);
    say(game, fmt::format("There is {} more, put away for safety.", more), Tone::Good);
  }
  if (half > 0 && has_boon(game, Boon::DumbWaiter)) {
    add_to(game, kBanked, half);
    say(game, fmt::format("Another {} goes down the dumb waiter, to your bank.", half), Tone::Good);
  }
}

// By light, the loudest of them fits within the striking of the clock.
constexpr Labour kLabours[] = {{Terrain::LockedDoor, "pick the lock", 9, 3, spring_lock},
                               {Terrain::Coffer, "force the coffer", 12, 3, rifle_coffer},
                               {Terrain::Bell, "cut the bell rope", 6, 0, cut_bell_rope},
                               {Terrain::Gate, "winch up the gate", 12, 9, raise_gate}};

// A door needs no picking with its key, and a gate's winch is locked without one. Null if none.
const Labour* labour_at(const Game& game, Pos cell) {
  const Terrain terrain = game.level.terrain[cell];
  const Labour* found = std::ranges::find(kLabours, terrain, &Labour::terrain);
  if (found == std::end(kLabours)) return nullptr;
  if (!has_corners(terrain)) return found;
  const bool is_workable =
      key_for(game.level, cell) != nullptr && has_key_to(game, cell) == (terrain == Terrain::Gate);
  return is_workable && !cuts_corner(game.level.terrain, game.hero.pos, cell) ? found : nullptr;
}

bool is_smashed(const Game& game, const Labour& work) {
  return has_boon(game, Boon::SmashAndGrab) &&
         (work.terrain == Terrain::Coffer || work.terrain == Terrain::LockedDoor);
}

int pace_of(const Game& game, const Labour& work) {
  if (is_smashed(game, work)) return work.turns_in_dark;
  const bool is_by_touch = has_boon(game, Boon::CatsEyes) ||
                           (is_a(game, Calling::Cutpurse) && work.terrain == Terrain::LockedDoor);
  return is_by_touch || is_bright(game, game.hero.pos) ? kPaceByLight : 1;
}

int noise_of(const Game& game, const Labour& work) {
  return is_smashed(game, work) ? kNoiseOfSmashing : work.noise;
}

std::string tally_of_work_at(Pos cell) { return fmt::format("floor work {},{}", cell.x, cell.y); }

int turns_left(const Game& game, const Labour& work, Pos cell, int pace) {
  const int left = work.turns_in_dark - counter(game, tally_of_work_at(cell));
  return (std::max(left, 1) + pace - 1) / pace;
}

// "9 turns, or 3 by light"
std::string time_left(const Game& game, const Labour& work, Pos cell) {
  const int by_light = turns_left(game, work, cell, kPaceByLight);
  const int as_it_is = turns_left(game, work, cell, pace_of(game, work));
  if (as_it_is <= by_light) return counted(as_it_is, "turn");
  return fmt::format("{}, or {} by light", counted(as_it_is, "turn"), by_light);
}

}  // namespace

void take_all_at(Game& game, Pos cell) {
  const auto is_there = [&](const FloorItem& lying) { return lying.pos == cell; };
  std::vector<Item> things;
  for (const FloorItem& lying : game.level.items) {
    if (is_there(lying)) things.push_back(lying.item);
  }
  game.level.items.erase_if(is_there);
  std::erase_if(game.memory.items, is_there);
  for (const Item& item : things) {
    if (!give_to_hero(game, item)) put_down(game, item, game.hero.pos);
  }
}

void finish_labour(Game& game, Pos cell) {
  set_counter(game, tally_of_work_at(cell), 0);
  std::ranges::find(kLabours, game.level.terrain[cell], &Labour::terrain)->finish(game, cell);
}

void raise_gate(Game& game, Pos gate) {
  game.level.terrain[gate] = game.memory.map[gate] = Terrain::OpenGate;
  say(game, "The gate is up.", Tone::Good);
  note(game, {.kind = Happening::Kind::Unlock, .at = gate});
}

bool has_key_to(const Game& game, Pos cell) {
  const ItemKind* key = key_for(game.level, cell);
  return key == nullptr || std::ranges::count(game.hero.pack, key, &Item::kind) > 0;
}

std::optional<StepView> view_of_labour(const Game& game, Pos cell) {
  const Labour* work = labour_at(game, cell);
  if (work == nullptr) return std::nullopt;
  return StepView{fmt::format("{} ({})", work->verb, time_left(game, *work, cell)),
                  as_heard(game, noise_of(game, *work))};
}

std::optional<Cost> labour(Game& game, Pos cell) {
  const Labour* work = labour_at(game, cell);
  if (work == nullptr) return std::nullopt;
  const std::string tally = tally_of_work_at(cell);
  if (work->terrain == Terrain::Gate && counter(game, tally) == 0)
    say(game, "Your key frees the winch.", Tone::Good);
  add_to(game, tally, pace_of(game, *work));
  sound(game, game.hero.pos, noise_of(game, *work), Noise::Kind::Clatter);
  const bool done = counter(game, tally) >= work->turns_in_dark;
  game.events.emplace_back(Worked{cell, done});
  if (!done) {
    say(game,
        fmt::format("You work to {}. Still to go: {}.", work->verb, time_left(game, *work, cell)));
  } else {
    finish_labour(game, cell);
  }
  return Cost::Turn;
}

}  // namespace rl::heist
