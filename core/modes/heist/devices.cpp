#include "modes/heist/devices.hpp"

#include <algorithm>

#include "engine/actions/movement.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/aiming.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/footfalls.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/labours.hpp"
#include "modes/heist/minds/errands.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/throwing.hpp"
#include "protocol/aim.hpp"

namespace rl::heist {
namespace {

constexpr int kRushForAFlash = 6;
constexpr int kTurnsFlashed = 5;
constexpr int kTurnsCloaked = 8;
constexpr int kTurnsHauledDown = 4;
constexpr int kBurnOfAcid = 3;
constexpr int kSplashOfPail = 2;
constexpr int kNoiseOfBottle = 9;

const Monster* foe_seen_at(const Game& game, Pos cell) {
  const Monster* monster = monster_at(game.level, cell);
  const bool is_foe = monster != nullptr && monster->side != Side::Hero && !stands_apart(*monster);
  return is_foe && hero_sees(game, *monster) ? monster : nullptr;
}

std::vector<Pos> targets_of_mirror(const Game& game) {
  if (counter(game, kRush) < kRushForAFlash) return {};
  return targets_within(game, kThrowRange, [&](Pos cell) {
    const Monster* foe = foe_seen_at(game, cell);
    return foe != nullptr ? can_be_dazzled(*foe) : game.memory.map[cell] == Terrain::ColdLamp;
  });
}

bool flash(Game& game, Pos cell) {
  add_to(game, kRush, -kRushForAFlash);
  add_to(game, kFlared, kRushForAFlash);
  if (Monster* monster = monster_at(game.level, cell)) {
    dazzle(game, *monster, kTurnsFlashed);
  } else if (game.level.terrain[cell] == Terrain::ColdLamp) {
    game.level.terrain[cell] = Terrain::Lamp;
    say(game, "The lamp catches.");
  }
  return true;
}

// A rope may go through a grille, but the hero cannot follow it.
bool is_clear_to_swing(const Game& game, Pos cell) {
  const Grid<Terrain>& map = game.memory.map;
  Pos from = game.hero.pos;
  for (const Pos next : lobbed_path(map, from, cell, kThrowRange)) {
    if (has_corners(map[next]) || cuts_corner(map, from, next)) return false;
    from = next;
  }
  return from == cell && is_free_to_leave(game);
}

bool is_loose_thing_at(const Game& game, Pos cell) {
  return std::ranges::count(game.memory.items, cell, &FloorItem::pos) > 0;
}

std::vector<Pos> targets_of_grapnel(const Game& game) {
  return targets_within(game, kThrowRange, [&](Pos cell) {
    if (!hero_sees(game, cell) || !is_ground(game.level.terrain[cell])) return false;
    if (const Monster* foe = foe_seen_at(game, cell)) return !has(*foe, Trait::Relentless);
    if (distance(cell, game.hero.pos) < 2 || !looks_free(game, cell)) return false;
    return is_loose_thing_at(game, cell) || is_clear_to_swing(game, cell);
  });
}

bool haul(Game& game, Pos cell) {
  if (Monster* monster = monster_at(game.level, cell)) {
    begin_condition(game, *monster, Condition::Sprawled, kTurnsHauledDown);
  } else if (is_loose_thing_at(game, cell)) {
    take_all_at(game, cell);
  } else {
    say(game, "You swing across.");
    glide_to(game, cell);
  }
  return true;
}

std::vector<Pos> targets_of_acid(const Game& game) {
  constexpr EnumSet<Terrain> kEaten = {Terrain::LockedDoor, Terrain::Coffer, Terrain::Bell,
                                       Terrain::Grille};
  return targets_within(game, kThrowRange, [&](Pos cell) {
    return foe_seen_at(game, cell) != nullptr ||
           (distance(cell, game.hero.pos) == 1 && kEaten.contains(game.level.terrain[cell]));
  });
}

bool corrode(Game& game, Pos cell) {
  if (Monster* monster = monster_at(game.level, cell)) {
    wound(game, &game.hero, *monster, kBurnOfAcid);
  } else if (game.level.terrain[cell] == Terrain::Grille) {
    game.level.terrain[cell] = Terrain::Floor;
    say(game, "The grille sags, and falls away.", Tone::Good);
  } else {
    finish_labour(game, cell);
  }
  return true;
}

std::vector<Pos> targets_of_chalk(const Game& game) {
  return targets_within(game, 1, [&](Pos cell) {
    const Terrain terrain = apparent_terrain(game, cell);
    const bool is_bare = !is_occupied(game, cell) && item_at(game.level, cell) == nullptr;
    const bool is_straight = cell.x == game.hero.pos.x || cell.y == game.hero.pos.y;
    return is_straight && is_bare && (terrain == Terrain::Wall || terrain == Terrain::Door);
  });
}

bool chalk(Game& game, Pos cell) {
  Terrain& terrain = game.level.terrain[cell];
  terrain = terrain == Terrain::Door ? Terrain::Wall : Terrain::Door;
  say(game,
      terrain == Terrain::Door ? "There is a door, and always was." : "There was never a door.",
      Tone::Good);
  return true;
}

bool muffle_bell(Game& game, Pos cell) {
  const bool is_bell = game.level.terrain[cell] == Terrain::Bell;
  if (is_bell) cut_bell_rope(game, cell);
  return is_bell;
}

bool throw_cloak_over(Game& game, Pos cell) {
  Monster* monster = monster_at(game.level, cell);
  if (monster == nullptr || has(*monster, Trait::Relentless)) return false;
  dazzle(game, *monster, kTurnsCloaked);
  return true;
}

bool douse(Game& game, Pos cell) {
  const Rect splash = square_around(cell, kSplashOfPail).overlap(inside_of(game.level));
  for (const Pos near : splash) {
    if (game.level.terrain[near] == Terrain::Lamp) snuff(game, near);
  }
  game.level.air.erase_if([&](const Puff& puff) {
    return splash.contains(puff.pos) && (puff.cloud == Cloud::Fire || puff.cloud == Cloud::Ember);
  });
  if (splash.contains(game.hero.pos)) end_condition(game, game.hero, Condition::Burning);
  return true;
}

bool scatter_brass(Game& game, Pos cell) {
  sound(game, cell, kCoinNoise, Noise::Kind::Clatter);
  tempt_with_coin(game, cell, true);
  return true;
}

bool smash(Game& game, Pos cell) {
  sound(game, cell, kNoiseOfBottle, Noise::Kind::Crash);
  return true;
}

constexpr Device kDevices[] = {
    {.kind = "hand_mirror", .work = flash, .targets = targets_of_mirror, .verb = "Flash"},
    {.kind = "grapnel", .work = haul, .targets = targets_of_grapnel, .verb = "Cast"},
    {.kind = "vial_of_acid", .work = corrode, .targets = targets_of_acid, .verb = "Splash"},
    {.kind = "stick_of_chalk", .work = chalk, .targets = targets_of_chalk, .verb = "Draw with"},
    {.kind = "roll_of_felt", .work = muffle_bell},
    {.kind = "watchmans_cloak", .work = throw_cloak_over},
    {.kind = "pail_of_water", .work = douse},
    {.kind = "bag_of_brass", .work = scatter_brass, .noise = kCoinNoise},
    {.kind = "empty_bottle", .work = smash, .noise = kNoiseOfBottle}};

}  // namespace

std::span<const Device> devices() { return kDevices; }

}  // namespace rl::heist
