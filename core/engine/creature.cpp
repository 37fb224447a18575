#include "engine/creature.hpp"

namespace rl {

Monster make_monster(const MonsterKind& kind, Pos pos, Rng& rng) {
  Monster monster;
  monster.kind = &kind;
  monster.pos = pos;
  monster.hp = monster.max_hp = rng.roll({kind.level, 8});
  monster.mood = rng.percent(kind.inertia) ? Mood::Resting : Mood::Wandering;
  monster.heading = rng.pick(kStraightDirs);
  return monster;
}

}  // namespace rl
