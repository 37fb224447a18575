#pragma once

#include "engine/state/game.hpp"

// All gold that enters or leaves the hero's purse.
namespace rl {

void add_to_purse(Game& game, int amount);

// The hero must have that much.
void take_from_purse(Game& game, int amount, Creature& taker, GoldEvent::Kind how);

}  // namespace rl
