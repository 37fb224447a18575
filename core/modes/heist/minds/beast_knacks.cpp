#include <algorithm>

#include <fmt/format.h>

#include "engine/actions/movement.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/house_rules.hpp"
#include "modes/heist/minds/knacks.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kShriekNoise = 6;
constexpr int kTurnsToSettle = 8;
constexpr int kJackdawsSight = 7;
constexpr int kTurnsGloating = 30;
constexpr int kTurnsOfFuse = 5;
constexpr int kBangNoise = 12;
constexpr int kBangRadius = 2;
constexpr int kTurnsDazzledByBang = 5;

bool roost(Game& game, Monster& bats, std::optional<Pos> heard) {
  if (bats.pause > 0) {
    --bats.pause;
  } else if (heard) {
    bats.pause = kTurnsToSettle;
    bats.audible = true;
    tell(game, bats, "", "burst out shrieking");
    sound(game, bats.pos, kShriekNoise, Noise::Kind::Hum);
  }
  return true;
}

void snatch(Game& game, Monster& jackdaw) {
  const int taken = game.hero.gold / 4;
  take_from_purse(game, taken, jackdaw, GoldEvent::Kind::Stolen);
  say(game,
      fmt::format("{} snatches {} gold, and makes for its perch.", name_of(game, jackdaw), taken),
      Tone::Bad);
  begin_condition(game, jackdaw, Condition::Fleeing, kTurnsGloating);
}

bool eye_purse(Game& game, Monster& jackdaw, std::optional<Pos> /*heard*/) {
  const bool is_tempted = clink_of_purse(game) > 0 && !has(jackdaw, Condition::Fleeing) &&
                          has_hero_in_line(game, jackdaw, kJackdawsSight);
  const Noticed before =
      std::exchange(jackdaw.noticed, is_tempted ? Noticed::Hero : Noticed::Nothing);
  if (!is_tempted) {
    walk_toward(game, jackdaw, jackdaw.post);
  } else if (before != Noticed::Hero) {
    tell(game, jackdaw, "", "cocks its head at your purse");
  } else {
    if (!within_reach(game, jackdaw, game.hero)) walk_toward(game, jackdaw, game.hero.pos);
    if (within_reach(game, jackdaw, game.hero)) snatch(game, jackdaw);
  }
  return true;
}

bool fizz(Game& game, Monster& squib, std::optional<Pos> /*heard*/) {
  if (++squib.pause <= kTurnsOfFuse) return true;
  say(game, "The squib goes off with a bang!", Tone::Good);
  show_departure(game, squib);
  squib.hp = 0;
  sound(game, squib.pos, kBangNoise, Noise::Kind::Crash);
  for (Monster& monster : game.level.monsters) {
    if (can_be_dazzled(monster) && distance(monster.pos, squib.pos) <= kBangRadius)
      dazzle(game, monster, kTurnsDazzledByBang);
  }
  set_fire_to_fuel(game, squib.pos);
  return true;
}

constexpr Knack kBeastKnacks[] = {{.kind = "bats", .act = roost},
                                  {.kind = "jackdaw", .act = eye_purse},
                                  {.kind = "lit_squib", .act = fizz}};

}  // namespace

std::span<const Knack> knacks_of_beasts() { return kBeastKnacks; }

}  // namespace rl::heist
