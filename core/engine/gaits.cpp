#include "engine/gaits.hpp"

#include "engine/movement.hpp"

namespace rl {
namespace {

bool try_step(Game& game, Monster& monster, Dir dir) {
  const Pos to = monster.pos + dir;
  if (!can_walk(game.level.terrain, monster.pos, dir) || is_occupied(game, to)) return false;
  monster.pos = to;
  monster.heading = dir;
  return true;
}

}  // namespace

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

bool step_toward(Game& game, Monster& monster, Pos goal) {
  const Distances steps = walking_distances(game.level, goal);
  for (const Dir dir : kAllDirs) {
    if (steps[monster.pos + dir] < steps[monster.pos] && try_step(game, monster, dir)) return true;
  }
  return false;
}

}  // namespace rl
