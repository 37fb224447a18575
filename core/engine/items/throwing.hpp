#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

Cost perform(Game& game, Throw command);

}  // namespace rl
