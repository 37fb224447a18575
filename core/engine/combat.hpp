#pragma once

#include "engine/game.hpp"

namespace rl {

// The chance in 20 that one attack lands: the attacker's level, plus 10 less the defender's
// armour, plus bonuses. It is never 0 or 20.
int chance_to_hit(const Game& game, const Creature& attacker, const Creature& defender);

// One round of hand-to-hand fighting by dice, for Mode::melee.
void strike(Game& game, Creature& attacker, Creature& defender);

}  // namespace rl
