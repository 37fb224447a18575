#pragma once

#include "engine/game.hpp"

namespace rl {

void take_turn(Game& game, Monster& monster);

// Any attack, hit or miss, angers a monster.
void provoke(Game& game, Monster& monster);

}  // namespace rl
