#pragma once

#include "engine/state/game.hpp"

// A heavy blow marks its cells on one turn, and falls on them on the next.
namespace rl::heist {

// False if its victim is out of that blow's reach.
bool wind_up(Game& game, Monster& monster, Pos victim);
void land_heavy_blow(Game& game, Monster& monster);

}  // namespace rl::heist
