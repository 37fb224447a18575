#pragma once

#include "support/pictures.hpp"

// Scenes for Hoard, Maze and Arena.
namespace rl {

// A drawn, lamplit level under a mode's rules: # wall, + door, $ ten gold pieces, @ the hero, and
// the mode's own monsters and items by their symbols.
Game scene(const Ruleset& mode, const Rows& rows, std::uint64_t seed = 1);

// A walled field strewn with the monsters, items, traps and terrain of Descent, as a level file
// may have it.
Game jumble(const Ruleset& mode, std::uint64_t seed);

}  // namespace rl
