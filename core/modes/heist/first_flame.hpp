#pragma once

#include "engine/state/game.hpp"

// The last prize, which turns the game round: the Gloam flee it, and the Watch see it coming.
namespace rl::heist {

inline bool is_first_flame(const Item& item) { return item.kind->id == "first_flame"; }
bool has_flame(const Game& game);

// At the end of each turn.
void tend_flame(Game& game);

}  // namespace rl::heist
