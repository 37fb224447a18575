#pragma once

#include "engine/state/game.hpp"

namespace rl {

// "Damage 4-10 to 4-13.", for a weapon or armour that is not in use. Otherwise empty.
std::string change_on_equipping(const Game& game, const Item& item);

}  // namespace rl
