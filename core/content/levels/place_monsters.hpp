#pragma once

#include "content/levels/site.hpp"

namespace rl {

// No monster begins within this many steps of the hero.
inline constexpr int kSafeRadius = 8;

// A monster comes with whatever it carries.
Monster& add_monster(const Site& site, const MonsterKind& kind, Pos cell);

// Posts a monster of this depth on that duty, if the area has a place for one.
void post_sentry(const Site& site, Duty duty, const Rect& area);

// Adds monsters, each where its conduct tells, until the level has its share.
void place_monsters(const Site& site);

// Monsters from a few levels down, asleep: too strong to be met face to face. There are none near
// the top, two a level from halfway down, and none where no deeper kind is left to draw on.
void bed_down_strays(const Site& site);

}  // namespace rl
