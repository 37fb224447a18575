#pragma once

#include "engine/state/game.hpp"

namespace rl {

// Fills in what is in line and in sight from the rest of the senses. It is given no Game, so it
// cannot depend on anything that would not make it run again.
void work_out_sight(Senses& senses);

}  // namespace rl
