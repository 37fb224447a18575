#include "engine/monsters/gaits.hpp"

#include "engine/movement.hpp"
#include "engine/places.hpp"

namespace rl {
namespace {

bool try_step(Game& game, Monster& monster, Dir dir) {
  const Pos to = monster.pos + dir;
  if (has(monster, Trait::Rooted) || has(monster, Condition::Trapped)) return false;
  if (!can_walk(game.level.terrain, monster.pos, dir) || is_occupied(game, to) ||
      is_warded(game, to))
    return false;
  // It knows the traps of its own level, but forgets them in a rage.
  if (monster.mood != Mood::Angered && trap_at(game.level, to) != nullptr) return false;
  monster.heading = dir;
  step_onto(game, monster, to);
  return true;
}

// Downhill on the distances when `slope` is -1, uphill when it is 1.
bool follow(Game& game, Monster& monster, const Distances& steps, int slope) {
  const int here = steps[monster.pos];
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    return sign(steps[monster.pos + dir] - here) == slope && try_step(game, monster, dir);
  });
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

void stagger(Game& game, Monster& monster) { try_step(game, monster, game.rng.pick(kAllDirs)); }

bool step_toward(Game& game, Monster& monster, Pos goal) {
  return follow(game, monster, walking_distances(game.level, goal), -1);
}

bool step_away(Game& game, Monster& monster, Pos threat) {
  return follow(game, monster, walking_distances(game.level, threat), 1);
}

bool is_warded(const Game& game, Pos cell) {
  return std::any_of(game.level.items.begin(), game.level.items.end(), [&](const FloorItem& lying) {
    return lying.pos == cell && lying.item.kind->traits.contains(Trait::Frightening);
  });
}

}  // namespace rl
