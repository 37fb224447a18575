#pragma once

#include "engine/game.hpp"

namespace rl {

// One action of an angered monster that can see the hero.
void fight(Game& game, Monster& monster);

}  // namespace rl
