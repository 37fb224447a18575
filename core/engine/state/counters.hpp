#pragma once

#include <string_view>

#include "engine/state/game.hpp"

// State that only one ruleset needs. A counter that is 0 is not stored, so adding one changes no
// other game's save or hash.
namespace rl {

int counter(const Game& game, std::string_view id);
void set_counter(Game& game, std::string_view id, int value);

}  // namespace rl
