#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// A weapon or armour takes the place of the one in use.
Cost perform(Game& game, Equip command);
Cost perform(Game& game, Unequip command);

// What rings do by themselves as each turn ends.
void work_rings(Game& game);

}  // namespace rl
