#pragma once

#include "engine/state/game.hpp"

// What throwing and zapping have in common.
namespace rl {

// An unknown wand must be aimed whatever it is, or the prompt would give it away.
bool needs_aiming(const Game& game, const ItemKind& wand);
bool can_aim_at(const Game& game, Pos target);
Cost refuse_bad_aim(Game& game);

// Where the hero really aims, which is not always at the target when confused.
Pos unsteady_aim(Game& game, Pos target);

}  // namespace rl
