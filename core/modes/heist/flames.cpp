#include "modes/heist/flames.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/clouds.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/house_rules.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/throwing.hpp"

namespace rl::heist {
namespace {

constexpr int kGlare = 2;
constexpr int kTurnsDazzled = 4;
constexpr int kTurnsOfStub = 14;
constexpr int kLowRush = 8;
constexpr int kReachOfRushlight = 5;
constexpr int kDraughtOfOneWhoCowers = 4;
constexpr int kFlamesEatenOnAFloor = 2;
constexpr int kBurnOfSunburst = 3;

bool is_beside_flame(const Game& game) {
  return std::ranges::any_of(kAllDirs, [&](Dir dir) {
    const Pos cell = game.hero.pos + dir;
    const Terrain terrain = game.level.terrain[cell];
    return terrain == Terrain::Lamp || terrain == Terrain::Brazier ||
           cloud_at(game.level, cell) == Cloud::Fire;
  });
}

// False, with a word as to why, if there is not that much.
bool spend_rush(Game& game, int cost) {
  if (counter(game, kRush) < cost) {
    say(game, "You have not enough rush left.");
    return false;
  }
  add_to(game, kRush, -cost);
  return true;
}

int rush_drunk(const Game& game) {
  int drunk = 0;
  for (const Monster& monster : game.level.monsters) {
    if (drinks_rushlight(game, monster))
      drunk += has_quirk(monster, Quirk::Cowers) ? kDraughtOfOneWhoCowers : 1;
  }
  return drunk;
}

bool is_in_flare(const Game& game, const Monster& monster) {
  return monster.is_alive() && game.senses.in_line[monster.pos] &&
         distance(monster.pos, game.hero.pos) <= kFlareRadius;
}

void catch_in_flare(Game& game, Monster& monster) {
  if (has_quirk(monster, Quirk::Melts)) return melt(game, monster);
  if (is_gloam(monster) && has_boon(game, Boon::Sunburst))
    wound(game, &game.hero, monster, kBurnOfSunburst);
  if (monster.is_alive() && can_be_dazzled(monster))
    dazzle(game, monster, kTurnsDazzled * (has_boon(game, Boon::Blackout) ? 2 : 1));
}

void snuff_all_in_sight(Game& game) {
  for (const Pos cell : inside_of(game.level)) {
    if (game.level.terrain[cell] == Terrain::Lamp && game.senses.in_line[cell]) snuff(game, cell);
  }
}

}  // namespace

int longest_rush(const Game& game) {
  const int halves = is_a(game, Calling::Lamplighter) ? 3 : 2;
  const int whole = kWholeRush * halves / (game.terms.has(Vow::Darkness) ? 4 : 2);
  return std::clamp(whole - counter(game, kFlared), 0, whole);
}

void tend_rush(Game& game) {
  if (has_flame(game)) return;
  if (is_beside_flame(game)) {
    if (counter(game, kRush) <= longest_rush(game) - kFlareCost)
      say(game, "You renew your rush at the flame.", Tone::Good);
    return set_counter(game, kRush, longest_rush(game));
  }
  if (game.hero.veiled) return;
  const bool was_low = counter(game, kRush) <= kLowRush;
  add_to(game, kRush, -1 - rush_drunk(game));
  if (!was_low && counter(game, kRush) <= kLowRush)
    say(game, "Your rush is burning low.", Tone::Bad);
  if (counter(game, kRush) > 0) return;
  game.hero.veiled = true;
  say(game, "Your rush gutters out.", Tone::Bad);
}

Cost toggle_veil(Game& game) {
  if (has_flame(game)) return refuse(game, "The First Flame cannot be veiled.");
  if (game.hero.veiled && counter(game, kRush) == 0)
    return refuse(game, "Your rush is spent. Stand beside a flame to renew it.");
  game.hero.veiled = !game.hero.veiled;
  say(game, game.hero.veiled ? "You veil your rush." : "You unveil your rush.");
  return game.hero.veiled ? Cost::Free : Cost::Turn;  // Or a look round would cost nothing.
}

bool is_in_rushlight(const Game& game, Pos cell) {
  return !game.hero.veiled && game.senses.in_line[cell] &&
         within_circle(cell, game.hero.pos, kGlare);
}

bool is_bright(const Game& game, Pos cell) {
  return game.senses.light[cell].band > 0 || is_in_rushlight(game, cell);
}

bool drinks_rushlight(const Game& game, const Monster& monster) {
  return !game.hero.veiled && !has_flame(game) && monster.is_alive() && shuns_light(monster) &&
         is_roused(monster) && !is_out_of_action(monster) && game.senses.in_line[monster.pos] &&
         distance(monster.pos, game.hero.pos) <= kGlare + 1;
}

bool is_stone(const Game& game, const Monster& monster) {
  if (!has_quirk(monster, Quirk::Statue) || monster.side == Side::Hero) return false;
  return game.senses.light[monster.pos].band > 0 ||
         (!game.hero.veiled && game.senses.in_line[monster.pos] &&
          within_circle(monster.pos, game.hero.pos, kReachOfRushlight));
}

bool is_cowering(const Game& game, const Monster& monster) {
  return has_quirk(monster, Quirk::Cowers) && !monster.bribed && is_in_rushlight(game, monster.pos);
}

void melt(Game& game, Monster& monster) {
  tell(game, monster, "", "slumps into a pool of wax");
  show_death(game, monster);
  if (game.level.terrain[monster.pos] == Terrain::Floor)
    game.level.terrain[monster.pos] = Terrain::Wax;
  remove_monster(game, monster);
}

void snuff(Game& game, Pos lamp) {
  game.level.terrain[lamp] = Terrain::ColdLamp;
  if (game.senses.in_line[lamp]) game.memory.map[lamp] = Terrain::ColdLamp;
  if (has_boon(game, Boon::Smoulder)) spill_round(game, Cloud::Smoke, lamp);
  const bool is_hungry =
      game.hero.hp < game.hero.max_hp && counter(game, kFlamesEaten) < kFlamesEatenOnAFloor;
  if (!has_boon(game, Boon::FlameEater) || !is_hungry) return;
  add_to(game, kFlamesEaten, 1);
  ++game.hero.hp;
  say(game, "You swallow the flame, and it warms you.", Tone::Good);
}

Cost snuff_by_hand(Game& game, Pos lamp) {
  set_counter(game, kRush, longest_rush(game));
  say(game, "You snuff the lamp.");
  snuff(game, lamp);
  return Cost::Turn;
}

Cost light_lamp(Game& game, Pos lamp) {
  if (!spend_rush(game, 1)) return Cost::Free;
  game.level.terrain[lamp] = Terrain::Lamp;
  say(game, "You light the lamp.");
  return Cost::Turn;
}

bool can_be_dazzled(const Monster& monster) {
  return monster.is_alive() && has_eyes(monster) && !has(monster, Trait::Stout) &&
         !monster.bribed && !is_helpless(monster);
}

void dazzle(Game& game, Monster& monster, int turns) {
  end_condition(game, monster, Condition::Dazzled);
  begin_condition(game, monster, Condition::Dazzled, turns);
  monster.wound_up.clear();
  monster.heard = Sound{game.hero.pos, 0};  // When it is itself again, it will come to look.
  if (is_roused(monster)) monster.noticed = Noticed::Trail;
}

bool would_be_stopped_by_flare(const Game& game, const Monster& monster) {
  return is_in_flare(game, monster) &&
         (can_be_dazzled(monster) || has_quirk(monster, Quirk::Melts));
}

Cost flare(Game& game) {
  if (!spend_rush(game, kFlareCost)) return Cost::Free;
  if (has_boon(game, Boon::Afterglow) && !has_flame(game)) {
    say(game, "Your rush flares white.", Tone::Good);
  } else {
    add_to(game, kFlared, kFlareCost);
    say(game, "Your rush flares white, and is the shorter for the rest of this floor.", Tone::Good);
  }
  for (Monster& monster : game.level.monsters) {
    if (is_in_flare(game, monster)) catch_in_flare(game, monster);
  }
  if (has_boon(game, Boon::Blackout)) snuff_all_in_sight(game);
  return Cost::Turn;
}

Cost throw_stub(Game& game, Pos target) {
  if (const std::optional<Cost> refusal = refuse_bad_throw(game, target)) return *refusal;
  if (!spend_rush(game, kStubCost)) return Cost::Free;
  const Landing landing = throw_toward(game, target, kind_of(Cloud::Ember).glyph);
  if (landing.struck && game.level.terrain[*landing.struck] == Terrain::ColdLamp) {
    game.level.terrain[*landing.struck] = Terrain::Lamp;
    say(game, "The stub lights the lamp.", Tone::Good);
  } else if (set_fire_to_fuel(game, landing.cell)) {
    say(game, "The floor goes up!", Tone::Good);
  } else if (kind_of(game.level.terrain[landing.cell]).wet || cloud_at(game.level, landing.cell)) {
    say(game, "The stub hisses, and goes out.");
  } else if (has_boon(game, Boon::Arsonist)) {
    release(game, Cloud::Fire, landing.cell);
    say(game, "The stub bursts into flames!", Tone::Good);
  } else {
    game.level.air.push_back({Cloud::Ember, landing.cell, kTurnsOfStub});
    say(game, "You throw a burning stub.");
  }
  return Cost::Turn;
}

}  // namespace rl::heist
