#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// Puts the hero at the start of `level`, knowing nothing of it.
void arrive_on(Game& game, Level level);
void arrive_on(Game& game, Level level, Memory memory, Pos cell);

// Only between actions, as it replaces every monster. Rules set Game::next_depth instead.
void enter_level(Game& game, int depth);

Cost perform(Game& game, Descend command);
Cost perform(Game& game, Ascend command);

}  // namespace rl
