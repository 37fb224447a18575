#pragma once

#include "engine/game.hpp"

namespace rl {

inline constexpr std::string_view kStarved = "starved to death";

Hunger hunger_of(const Hero& hero);

// A meal also restores one point of lost strength.
void feed_hero(Game& game, int nutrition);

// One turn's hunger: warnings first, then fainting, then death.
void digest(Game& game);

}  // namespace rl
