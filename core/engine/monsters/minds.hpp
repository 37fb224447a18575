#pragma once

#include "engine/game.hpp"

namespace rl {

void take_turn(Game& game, Monster& monster);

}  // namespace rl
