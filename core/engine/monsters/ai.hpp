#pragma once

#include "engine/state/game.hpp"

namespace rl {

void take_turn(Game& game, Monster& monster);

}  // namespace rl
