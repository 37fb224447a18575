#pragma once

#include "engine/state/game.hpp"

// How monsters get about a house. Those that return a bool say whether the turn went on that.
namespace rl::heist {

// A door takes a turn to open. The Gloam keep out of the light, and nobody goes behind a curtain.
// False once it is there or beside something that it cannot enter, or if there is no way.
bool walk_toward(Game& game, Monster& monster, Pos goal);

bool walk_one_step(Game& game, Monster& monster, Dir dir);

// To wherever is farthest from the cell, and dark if that matters to it.
bool back_away(Game& game, Monster& monster, Pos from);

// A step to one side or the other, as a searcher takes.
void cast_about(Game& game, Monster& monster);

// Walks its route, or keeps its post.
void keep_to_duty(Game& game, Monster& monster);

}  // namespace rl::heist
