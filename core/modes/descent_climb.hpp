#pragma once

#include "engine/state/game.hpp"

// The last act of Descent: with the Amulet taken, the way out is a short chase.
namespace rl {

Cost climb_with_amulet(Game& game);

// Turns a level round: the hero comes in by the stairs down, and knows where the stairs up are.
void wake_level_for_amulet(Game& game);

// The Amulet sings, and creatures of the deep come after it by the way that the hero came.
void send_pursuers(Game& game);

}  // namespace rl
