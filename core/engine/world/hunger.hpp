#pragma once

#include "engine/state/game.hpp"

namespace rl {

Hunger hunger_of(const Hero& hero);
bool has_starved(const Hero& hero);  // To death.

// A meal also restores one point of lost strength.
void feed_hero(Game& game, int nutrition);

// One turn's hunger: warnings first, then fainting, then death.
void digest(Game& game);

}  // namespace rl
