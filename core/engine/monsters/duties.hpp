#pragma once

#include "engine/state/game.hpp"

// What a monster does while nothing has its attention.
namespace rl {

void do_duty(Game& game, Monster& monster);

// The whole turn of one that stands apart from the fighting.
void stroll(Game& game, Monster& monster);

// It has gold to stand over, and cares about its target only at arm's length.
bool is_preoccupied(Game& game, const Monster& monster);

}  // namespace rl
