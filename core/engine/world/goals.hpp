#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// Piles of gold on the ground.
int hoards_left(const Level& level);

// Those that can be fought.
int monsters_left(const Level& level);

std::string_view statement_of(Goal goal);
void win_if_goal_is_met(Game& game);

// After a win, a mode that has deeper levels lets the player go on to the next.
bool can_play_on(const Game& game);
Cost perform(Game& game, PlayOn command);

}  // namespace rl
