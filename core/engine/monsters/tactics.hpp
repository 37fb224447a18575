#pragma once

#include "engine/state/game.hpp"

namespace rl {

// One action of an angered monster that can see its target.
void fight(Game& game, Monster& monster);

// One action of a fleeing monster. With nowhere left to run it waits, and strikes if cornered.
void run_or_stand_at_bay(Game& game, Monster& monster);

}  // namespace rl
