#include "engine/monsters/locomotion.hpp"

#include "engine/state/actors.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/paths.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

constexpr int kLongestDetour = 14;
constexpr int kFarthestFlight = 24;
constexpr int kFarthestFreshAir = 6;

// Those that can phase do so only in a chase.
bool is_phasing(const Game& game, const Monster& monster) {
  return (monster.mood == Mood::Angered || kind_of(game.level.terrain[monster.pos]).solid) &&
         has(monster, Trait::Phases);
}

Footing footing_of(const Game& game, const Monster& monster) {
  const Footing& in_the_open = is_airborne(monster) ? kFlying : kWalking;
  const Footing& footing = is_phasing(game, monster) ? kPhasing : in_the_open;
  return game.rules->doors_bar_monsters ? footing.barred_by(Terrain::Door) : footing;
}

// By the steps that the ground allows this monster.
const Distances& distances_for(Game& game, const Monster& monster, Pos from, const Bounds& bounds) {
  return game.pathfinder.within(game.level.terrain, footing_of(game, monster), from, bounds);
}

// It knows the traps of its own level and the smell of gas, but forgets both in a rage.
bool shuns(const Game& game, const Monster& monster, Pos cell) {
  const bool enraged = monster.mood == Mood::Angered;
  if (!enraged && trap_at(game.level, cell) != nullptr) return true;
  const std::optional<Cloud> cloud = cloud_at(game.level, cell);
  if (!cloud || cloud == cloud_at(game.level, monster.pos)) return false;
  return cloud == Cloud::Fire ? !has(monster, Trait::Fireproof) : !enraged;
}

bool would_step(const Game& game, const Monster& monster, Dir dir) {
  return can_step(game.level.terrain, footing_of(game, monster), monster.pos, dir) &&
         !shuns(game, monster, monster.pos + dir);
}

bool is_free_for(const Game& game, const Monster& monster, Pos cell) {
  return !has(monster, Trait::Rooted) && !has(monster, Condition::Trapped) &&
         !is_occupied(game, cell) && !frightens_monsters(game, cell);
}

bool move_if_free(Game& game, Monster& monster, Dir dir) {
  const Pos to = monster.pos + dir;
  if (!is_free_for(game, monster, to)) return false;
  monster.heading = dir;
  step_onto(game, monster, to);
  return true;
}

// `steps` is a flood from the goal.
bool step_along_path(Game& game, Monster& monster, Pos goal, const Distances& steps) {
  const int here = steps[monster.pos];
  if (here == 0 || here == kUnreached) return false;
  // Of equally short ways it takes the one that looks straightest.
  std::optional<Dir> best;
  const auto gap_after = [&](Dir dir) { return distance_squared(monster.pos + dir, goal); };
  for (const Dir dir : kAllDirs) {
    if (steps[monster.pos + dir] >= here || (best && gap_after(dir) >= gap_after(*best))) continue;
    if (would_step(game, monster, dir) && is_free_for(game, monster, monster.pos + dir)) best = dir;
  }
  return best && move_if_free(game, monster, *best);
}

}  // namespace

bool try_step(Game& game, Monster& monster, Dir dir) {
  return would_step(game, monster, dir) && move_if_free(game, monster, dir);
}

void wander(Game& game, Monster& monster) {
  const Dir heading = monster.heading;
  if (try_step(game, monster, heading)) return;
  std::array turns = {-2, -1, 1, 2};
  game.rng.shuffle(turns);
  for (const int eighths : turns) {
    if (try_step(game, monster, turned(heading, eighths))) return;
  }
  monster.heading = opposite(heading);
}

void pace(Game& game, Monster& monster) {
  const Dir onward = offset_of(monster.heading).x < 0 ? Dir::West : Dir::East;
  for (const Dir dir : {onward, opposite(onward)}) {
    if (is_paceable(game.level, monster.pos + dir) && try_step(game, monster, dir)) return;
  }
}

bool is_paceable(const Level& level, Pos cell) {
  return is_ground(level.terrain[cell]) && level.terrain[cell] != Terrain::Door;
}

void stagger(Game& game, Monster& monster) {
  const Dir dir = game.rng.pick(kAllDirs);
  if (can_fly(game.level.terrain, monster.pos, dir)) move_if_free(game, monster, dir);
}

bool step_toward(Game& game, Monster& monster, Pos goal) {
  if (goal == monster.pos) return false;
  const Distances& steps =
      game.pathfinder.distances(game.level.terrain, footing_of(game, monster), goal, monster.pos);
  return step_along_path(game, monster, goal, steps);
}

bool step_round_allies(Game& game, Monster& monster, Pos goal) {
  std::vector<Pos> occupied = {game.hero.pos};
  for (const Monster& other : game.level.monsters) {
    if (other.is_alive()) occupied.push_back(other.pos);
  }
  std::erase(occupied, monster.pos);
  const Bounds bounds{.limit = distance(monster.pos, goal) + kLongestDetour,
                      .until = monster.pos,
                      .avoid = occupied};
  return step_along_path(game, monster, goal, distances_for(game, monster, goal, bounds));
}

const Distances& walking_distances_from_target(Game& game, const Monster& monster) {
  return game.pathfinder.distances(game.level.terrain, kWalking, target_of(game, monster).pos);
}

bool flee(Game& game, Monster& monster) {
  const Distances& ours = distances_for(game, monster, monster.pos, {kFarthestFlight});
  const Distances& theirs = walking_distances_from_target(game, monster);
  Pos refuge = monster.pos;
  int lead = theirs[refuge];
  const Rect reach = square_around(monster.pos, kFarthestFlight).overlap(ours.bounds());
  for (int y = reach.y; y <= reach.bottom(); ++y) {
    const std::span<const std::int16_t> our_row = ours.row(y);
    const std::span<const std::int16_t> their_row = theirs.row(y);
    for (int x = reach.x; x <= reach.right(); ++x) {
      const int gap = our_row[x] < their_row[x] ? their_row[x] : 0;
      if (gap <= lead || !is_ground(game.level.terrain[{x, y}])) continue;
      refuge = {x, y};
      lead = gap;
    }
  }
  return step_toward(game, monster, refuge);
}

bool escape_cloud(Game& game, Monster& monster) {
  if (!cloud_at(game.level, monster.pos) || monster.disguise || has(monster, Trait::Fireproof))
    return false;
  monster.mood = Mood::Wandering;
  const Distances& steps = distances_for(game, monster, monster.pos, {kFarthestFreshAir});
  std::optional<Pos> nearest;
  for (const Pos cell : square_around(monster.pos, kFarthestFreshAir).overlap(steps.bounds())) {
    const bool nearer = steps[cell] < (nearest ? steps[*nearest] : kUnreached);
    if (nearer && !cloud_at(game.level, cell) && !is_occupied(game, cell)) nearest = cell;
  }
  return nearest && step_toward(game, monster, *nearest);
}

bool step_into_reach(Game& game, Monster& monster) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const Pos target = target_of(game, monster).pos;
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    const Pos to = monster.pos + dir;
    return distance(to, target) == 1 && !kind_of(terrain[to]).solid &&
           !cuts_corner(terrain, to, target) && try_step(game, monster, dir);
  });
}

bool frightens_monsters(const Game& game, Pos cell) {
  const auto frightens = [](const FloorItem& lying) {
    return lying.item.kind->traits.contains(Trait::Frightening);
  };
  return game.level.items.find(cell, frightens) != nullptr;
}

}  // namespace rl
