#pragma once

#include "engine/game.hpp"

// The ways in which a monster can move. Each takes at most one step.
namespace rl {

// Keeps its heading, and turns at obstacles and at other creatures.
void wander(Game& game, Monster& monster);

// Along a shortest path. False if it could not move.
bool step_toward(Game& game, Monster& monster, Pos goal);

}  // namespace rl
