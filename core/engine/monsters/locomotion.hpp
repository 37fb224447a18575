#pragma once

#include "engine/state/game.hpp"

// The ways in which a monster can move. Each takes at most one step, and those that return a bool
// say whether it did.
namespace rl {

bool try_step(Game& game, Monster& monster, Dir dir);

// Keeps its heading, and turns at obstacles and at other creatures.
void wander(Game& game, Monster& monster);

// East until blocked, then turns round and steps west in the same turn, and so on.
void pace(Game& game, Monster& monster);
bool is_paceable(const Level& level, Pos cell);

// Any way at all, heedless of fire or a drop.
void stagger(Game& game, Monster& monster);

bool step_toward(Game& game, Monster& monster, Pos goal);

// The same, but round other monsters and not queueing behind them, if the way round is short.
bool step_round_allies(Game& game, Monster& monster, Pos goal);

// Toward the farthest place from its target that it can get to first.
bool flee(Game& game, Monster& monster);

// Toward the nearest clear air.
bool escape_cloud(Game& game, Monster& monster);

// To a cell from which it can strike its target. The shortest way may end in rock, where it cannot.
bool step_into_reach(Game& game, Monster& monster);

// Something lies there that no monster will step on or strike over.
bool frightens_monsters(const Game& game, Pos cell);

// Good until the pathfinder is next used.
const Distances& walking_distances_from_target(Game& game, const Monster& monster);

}  // namespace rl
