#pragma once

#include "support/pictures.hpp"

// Scenes and scripted players for Hoard, Maze and Arena.
namespace rl {

// A drawn, lamplit level under a mode's rules: # wall, + door, $ ten gold pieces, @ the hero, and
// the mode's own monsters and items by their symbols.
Game scene(const Mode& mode, const Rows& rows, std::uint64_t seed = 1);

// A walled field strewn with the monsters, items, traps and terrain of Descent, as a level file
// may have it.
Game jumble(const Mode& mode, std::uint64_t seed);

enum class Style : std::uint8_t { Careful, Reckless };

// Careful: rests, lets monsters speak first, and pays them. Reckless: does none of that.
Command hoard_move(const PlayerView& view, Style style);

// Careful: lets enemies come, and goes back for salves. Reckless: charges on.
Command maze_move(const PlayerView& view, Style style);

using Player = Command (*)(const PlayerView& view, Style style);

// Until the game ends or reaches `last_depth`, or for 20,000 commands.
Game played(Game game, Player player, Style style, int last_depth = 99);

}  // namespace rl
