#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Traps and secret doors.
namespace rl {

Cost perform(Game& game, Search command);

// The small chance, each turn, of noticing a secret close by without looking for it.
void glance_about(Game& game);

// If there is one under the creature.
void spring_trap(Game& game, Creature& creature);

}  // namespace rl
