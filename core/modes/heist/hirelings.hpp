#pragma once

#include "engine/state/game.hpp"

// Those who go with the hero from floor to floor.
namespace rl::heist {

// On leaving a floor.
void retain_hirelings(Game& game);

// On arriving: those who were retained, and at each house's door, the debtor's man.
void bring_hirelings(Game& game);

}  // namespace rl::heist
