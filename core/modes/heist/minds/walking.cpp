#include "modes/heist/minds/walking.hpp"

#include <algorithm>

#include "engine/combat/conditions.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr Footing kIndoors = kWalking.barred_by(Terrain::Curtain);
constexpr int kTurnsAtADoor = 1;
constexpr int kTurnsAtALatch = 5;
constexpr int kTurnsAtAStop = 3;
constexpr int kTurnsCounting = 7;
constexpr int kTurnsPerQuarter = 4;
constexpr int kTurnsPerSweep = 2;
constexpr int kTurnsSprawled = 4;
constexpr int kRoaming = 3;

bool is_willing(const Game& game, const Monster& monster, Dir dir) {
  const Pos to = monster.pos + dir;
  if (has(monster, Trait::Rooted) || has(monster, Condition::Trapped)) return false;
  if (!can_step(game.level.terrain, kIndoors, monster.pos, dir) || game.hero.pos == to)
    return false;
  if (cloud_at(game.level, to) == Cloud::Fire) return false;
  if (has_quirk(monster, Quirk::KeepsToWater) && !kind_of(game.level.terrain[to]).wet) return false;
  return !shuns_light(monster) || !is_bright(game, to) || is_bright(game, monster.pos);
}

// Two of a side who meet in a doorway squeeze past, unless the other is busy.
bool would_give_way(const Game& game, const Monster& other, const Monster& monster) {
  if (shuns_light(other) && is_bright(game, monster.pos)) return false;
  // Two who wanted one door would otherwise push each other from it for ever.
  const Pos ahead = other.pos + other.heading;
  if (other.audible && game.level.terrain[ahead] == Terrain::Door && ahead != monster.pos)
    return false;
  return other.side == monster.side && !is_roused(other) && !is_helpless(other) &&
         !stands_apart(other) && other.wound_up.empty() && !has(other, Trait::Rooted) &&
         !has_quirk(other, Quirk::KeepsToWater) && !has_quirk(other, Quirk::Statue) &&
         other.heading != monster.heading;
}

// True while it is still at it.
bool opens_door(Game& game, Monster& monster, Pos door) {
  if (game.level.terrain[door] != Terrain::Door || has(monster, Trait::Flies)) return false;
  const bool sticks = has_boon(game, Boon::Latch) && cell_in(game, kLatchCell) == door &&
                      monster.side != Side::Hero;
  return monster.pause++ < (sticks ? kTurnsAtALatch : kTurnsAtADoor);
}

void lose_footing(Game& game, Monster& monster) {
  if (is_airborne(monster) || monster.side == Side::Hero || !monster.is_alive()) return;
  Terrain& ground = game.level.terrain[monster.pos];
  if (ground == Terrain::Oil) {
    begin_condition(game, monster, Condition::Sprawled, kTurnsSprawled);
    ground = Terrain::Floor;
  } else if (ground == Terrain::Glass && is_watch(monster) && is_roused(monster) &&
             !has(monster, Trait::Relentless)) {
    tell(game, monster, "", "runs onto the glass");
    monster.recovering = true;
    wound(game, nullptr, monster, 1);
  }
}

void take_step(Game& game, Monster& monster, Dir dir) {
  const Pos from = monster.pos;
  const Pos to = from + dir;
  monster.heading = dir;
  monster.audible = true;
  if (opens_door(game, monster, to)) return;
  monster.pause = 0;
  if (Monster* other = monster_at(game.level, to)) {
    other->pos = monster.pos;
    other->audible = true;
  }
  // The house knows its own tripwires.
  if (trap_at(game.level, to) != nullptr && monster.side != Side::Hero) {
    monster.pos = to;
  } else {
    step_onto(game, monster, to);
  }
  if (knack_of(monster).after_step != nullptr) knack_of(monster).after_step(game, from);
  lose_footing(game, monster);
}

void stand_guard(Game& game, Monster& monster) {
  if (walk_toward(game, monster, monster.post)) return;
  if (monster.duty == Duty::Still) {
    monster.heading = most_open_way(game.level, monster.pos);
    return;
  }
  const bool sweeps = has_quirk(monster, Quirk::Sweeps);
  if (++monster.pause < (sweeps ? kTurnsPerSweep : kTurnsPerQuarter)) return;
  monster.pause = 0;
  for (int eighth = 0; eighth < 8; ++eighth) {
    monster.heading = turned(monster.heading, sweeps || is_diagonal(monster.heading) ? 1 : 2);
    if (open_cells_toward(game.level, monster.pos, monster.heading) > 1) return;
  }
}

void walk_round(Game& game, Monster& monster) {
  std::vector<Pos>& route = monster.route;
  if (walk_toward(game, monster, route.front())) return;
  if (++monster.pause < (has(monster, Trait::Warden) ? kTurnsCounting : kTurnsAtAStop)) return;
  monster.pause = 0;
  std::rotate(route.begin(), route.begin() + 1, route.end());
}

void walk_to_and_fro(Game& game, Monster& monster) {
  if (is_diagonal(monster.heading)) monster.heading = turned(monster.heading, 1);
  const bool is_open = game.level.terrain[monster.pos + monster.heading] != Terrain::Door;
  if (!is_open || !walk_one_step(game, monster, monster.heading))
    monster.heading = opposite(monster.heading);
}

void roam(Game& game, Monster& monster) {
  if (distance(monster.pos, monster.post) > kRoaming && walk_toward(game, monster, monster.post))
    return;
  const Dir dir = game.rng.pick(kAllDirs);
  if (game.rng.one_in(2) && !bounds_a_room(game.level.terrain[monster.pos + dir]))
    walk_one_step(game, monster, dir);
}

}  // namespace

bool walk_toward(Game& game, Monster& monster, Pos goal) {
  if (monster.pos == goal || !is_on_its_feet(monster)) return false;
  const Distances& steps =
      game.pathfinder.distances(game.level.terrain, kIndoors, goal, monster.pos);
  const int here = steps[monster.pos];
  if (here == kUnreached) return false;

  // A free cell before a squeeze, and of equal ways the one that looks straightest.
  std::optional<Dir> best;
  const auto rank = [&](Dir dir) {
    return std::pair(is_occupied(game, monster.pos + dir),
                     distance_squared(monster.pos + dir, goal));
  };
  for (const Dir dir : kAllDirs) {
    const Pos to = monster.pos + dir;
    if (steps[to] >= here || !is_willing(game, monster, dir)) continue;
    const Monster* other = monster_at(game.level, to);
    if (other != nullptr && (to == goal || !would_give_way(game, *other, monster))) continue;
    if (!best || rank(dir) < rank(*best)) best = dir;
  }
  if (best) take_step(game, monster, *best);
  return best || (here > 1 && !is_gloam(monster) && is_roused(monster));
}

bool walk_one_step(Game& game, Monster& monster, Dir dir) {
  if (!is_willing(game, monster, dir) || is_occupied(game, monster.pos + dir)) return false;
  take_step(game, monster, dir);
  return true;
}

bool back_away(Game& game, Monster& monster, Pos from) {
  const auto comfort = [&](Pos cell) {
    const int light = shuns_light(monster) ? game.senses.light[cell].band : 0;
    return std::tuple(!shuns_light(monster) || !is_bright(game, cell), -light,
                      distance_squared(cell, from));
  };
  std::optional<Dir> best;
  for (const Dir dir : kAllDirs) {
    const Pos to = monster.pos + dir;
    if (!is_willing(game, monster, dir) || is_occupied(game, to)) continue;
    if (comfort(to) > comfort(best ? monster.pos + *best : monster.pos)) best = dir;
  }
  return best && walk_one_step(game, monster, *best);
}

void cast_about(Game& game, Monster& monster) {
  const int side = game.rng.one_in(2) ? 1 : -1;
  for (const int eighths : {side, 0, -side, 2 * side, -2 * side, 4}) {
    if (walk_one_step(game, monster, turned(monster.heading, eighths))) return;
  }
}

void keep_to_duty(Game& game, Monster& monster) {
  if (!monster.route.empty()) return walk_round(game, monster);
  if (monster.duty == Duty::Patrol) return walk_to_and_fro(game, monster);
  if (monster.duty == Duty::Roam) return roam(game, monster);
  stand_guard(game, monster);
}

}  // namespace rl::heist
