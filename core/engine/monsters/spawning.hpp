#pragma once

#include "engine/state/game.hpp"

namespace rl {

// One of the kinds met at this depth. Null if there are none.
const MonsterKind* pick_monster(std::span<const MonsterKind> kinds, int depth, Rng& rng);

// For one that comes into being during play. A mimic is already in disguise.
Monster new_monster(Game& game, const MonsterKind& kind, Pos cell);

// A monster of `depth` that is free to roam arrives at or near `cell`. Null if there is no room.
Monster* admit_wanderer(Game& game, int depth, Pos cell);

// Now and then one comes in, far from the hero.
void admit_wanderers_over_time(Game& game);

}  // namespace rl
