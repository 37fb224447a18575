#pragma once

#include "engine/state/game.hpp"

// Levers, locks and crates, which are worked by walking into them.
namespace rl {

Cost pull_lever(Game& game, Pos lever);

// Null if no key fits there.
const ItemKind* key_for(const Level& level, Pos cell);

// Each says what happens, and returns whether the way is now clear.
bool unlock(Game& game, Pos cell);
bool push_crate(Game& game, Dir dir);

}  // namespace rl
