#include "engine/items/aiming.hpp"

#include "engine/items/identification.hpp"
#include "engine/perception/narration.hpp"
#include "protocol/aim.hpp"

namespace rl {

bool needs_aiming(const Game& game, const ItemKind& wand) {
  return wand.reach != Reach::Self || !knows_kind(game, wand);
}

bool can_aim_at(const Game& game, Pos target) {
  return game.level.terrain.contains(target) && target != game.hero.pos;
}

Cost refuse_bad_aim(Game& game) {
  return refuse(game, "Aim at a place on the map, other than your own.");
}

Pos unsteady_aim(Game& game, Pos target) {
  if (!has(game.hero, Condition::Confused) || !game.rng.one_in(5)) return target;
  return game.hero.pos + offset_of(game.rng.pick(kAllDirs)) * kThrowingRange;
}

}  // namespace rl
