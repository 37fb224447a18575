#pragma once

#include "engine/state/game.hpp"

// The rule that each house has of its own. Those of the Mill and the Belfry are in hearing.cpp.
namespace rl::heist {

// What a step onto that cell would cost, going by the hero's own map.
int toll_at(const Game& game, Pos cell);
void pay_at_turnstile(Game& game);

// Oil there, or wax there and round it. False if there is none.
bool set_fire_to_fuel(Game& game, Pos cell);

// At each stage of the alarm.
void open_tombs(Game& game);

// At the end of each turn.
void burn_wax_behind_hero(Game& game);
void raise_the_dead(Game& game);

}  // namespace rl::heist
