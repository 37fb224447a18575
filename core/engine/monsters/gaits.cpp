#include "engine/monsters/gaits.hpp"

#include "base/sort.hpp"
#include "engine/ground.hpp"
#include "engine/mode.hpp"
#include "engine/places.hpp"

namespace rl {
namespace {

constexpr int kLongestDetour = 14;
constexpr int kFarthestFlight = 24;
constexpr int kFarthestFreshAir = 6;

// Which steps the ground allows this monster. Those that can phase do so only in a chase.
auto footing_of(const Game& game, const Monster& monster) {
  const Level& level = game.level;
  const bool barred = game.mode->doors_bar_monsters;
  const bool in_rock = kind_of(level.terrain[monster.pos]).solid;
  const bool phases = has(monster, Trait::Phases) && (monster.mood == Mood::Angered || in_rock);
  const bool airborne = is_airborne(monster);
  return [&level, barred, phases, airborne](Pos from, Dir dir) {
    if (barred && level.terrain[from + dir] == Terrain::Door) return false;
    if (phases)
      return inside_of(level).contains(from + dir) &&
             !kind_of(level.terrain[from + dir]).bottomless;
    return airborne ? can_fly(level.terrain, from, dir) : can_walk(level.terrain, from, dir);
  };
}

// It knows the traps of its own level and the smell of gas, but forgets both in a rage.
bool shuns(const Game& game, const Monster& monster, Pos cell) {
  const bool enraged = monster.mood == Mood::Angered;
  if (!enraged && trap_at(game.level, cell) != nullptr) return true;
  const std::optional<Cloud> cloud = cloud_at(game.level, cell);
  if (!cloud || cloud == cloud_at(game.level, monster.pos)) return false;
  return cloud == Cloud::Fire ? !has(monster, Trait::Fireproof) : !enraged;
}

bool move_if_free(Game& game, Monster& monster, Dir dir) {
  const Pos to = monster.pos + dir;
  if (has(monster, Trait::Rooted) || has(monster, Condition::Trapped)) return false;
  if (is_occupied(game, to) || is_warded(game, to)) return false;
  monster.heading = dir;
  step_onto(game, monster, to);
  return true;
}

template <class CanStep>
bool step_along_path(Game& game, Monster& monster, Pos goal, CanStep can_step, int limit) {
  bool found = false;  // Once the flood has reached the monster, the rest of the map is no matter.
  const Distances steps = flood(
      game.level.terrain.size(), goal,
      [&](Pos from, Dir dir) {
        if (found) return false;
        found = from + dir == monster.pos && can_step(from, dir);
        return found || can_step(from, dir);
      },
      limit);
  if (!found) return false;
  const int here = steps[monster.pos];
  // Of equally short ways it takes the one that looks straightest.
  std::vector dirs(kAllDirs.begin(), kAllDirs.end());
  sort_stably(dirs, [&](Dir a, Dir b) {
    return distance_squared(monster.pos + a, goal) < distance_squared(monster.pos + b, goal);
  });
  return std::any_of(dirs.begin(), dirs.end(), [&](Dir dir) {
    return steps[monster.pos + dir] < here && try_step(game, monster, dir);
  });
}

}  // namespace

bool try_step(Game& game, Monster& monster, Dir dir) {
  return footing_of(game, monster)(monster.pos, dir) && !shuns(game, monster, monster.pos + dir) &&
         move_if_free(game, monster, dir);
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
  return step_along_path(game, monster, goal, footing_of(game, monster), kUnreached - 1);
}

bool step_round_allies(Game& game, Monster& monster, Pos goal) {
  const auto footing = footing_of(game, monster);
  const auto can_step = [&](Pos from, Dir dir) {
    return footing(from, dir) && (from + dir == monster.pos || !is_occupied(game, from + dir));
  };
  return step_along_path(game, monster, goal, can_step,
                         distance(monster.pos, goal) + kLongestDetour);
}

bool flee(Game& game, Monster& monster) {
  const Distances theirs = walking_distances(game.level, game.hero.pos);
  const Distances ours =
      flood(theirs.size(), monster.pos, footing_of(game, monster), kFarthestFlight);
  Pos refuge = monster.pos;
  for (const Pos cell : square_around(monster.pos, kFarthestFlight).overlap(ours.bounds())) {
    const bool in_the_open = is_ground(game.level.terrain[cell]);
    if (in_the_open && ours[cell] < theirs[cell] && theirs[cell] > theirs[refuge]) refuge = cell;
  }
  return step_toward(game, monster, refuge);
}

bool escape_cloud(Game& game, Monster& monster) {
  if (!cloud_at(game.level, monster.pos) || monster.disguise || has(monster, Trait::Fireproof))
    return false;
  monster.mood = Mood::Wandering;
  const Distances steps =
      flood(game.level.terrain.size(), monster.pos, footing_of(game, monster), kFarthestFreshAir);
  std::optional<Pos> nearest;
  for (const Pos cell : square_around(monster.pos, kFarthestFreshAir).overlap(steps.bounds())) {
    const bool nearer = steps[cell] < (nearest ? steps[*nearest] : kUnreached);
    if (nearer && !cloud_at(game.level, cell) && !is_occupied(game, cell)) nearest = cell;
  }
  return nearest && step_toward(game, monster, *nearest);
}

bool step_into_reach(Game& game, Monster& monster) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const Pos hero = game.hero.pos;
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    const Pos to = monster.pos + dir;
    return distance(to, hero) == 1 && !kind_of(terrain[to]).solid &&
           !cuts_corner(terrain, to, hero) && try_step(game, monster, dir);
  });
}

bool is_warded(const Game& game, Pos cell) {
  return std::any_of(game.level.items.begin(), game.level.items.end(), [&](const FloorItem& lying) {
    return lying.pos == cell && lying.item.kind->traits.contains(Trait::Frightening);
  });
}

}  // namespace rl
