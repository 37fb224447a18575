#pragma once

#include "engine/game.hpp"

// The ways in which a monster can move. Each takes at most one step.
namespace rl {

// Keeps its heading, and turns at obstacles and at other creatures.
void wander(Game& game, Monster& monster);

void stagger(Game& game, Monster& monster);

// Along a shortest path. Each is false if it could not move.
bool step_toward(Game& game, Monster& monster, Pos goal);
bool step_away(Game& game, Monster& monster, Pos threat);

// Something lies there that no monster will step on or strike over.
bool is_warded(const Game& game, Pos cell);

}  // namespace rl
