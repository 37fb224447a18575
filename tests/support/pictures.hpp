#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/step.hpp"

namespace rl {

using Rows = std::vector<std::string>;

// A game of Descent on a drawn, lamplit level, with no goal. The symbols are those of a level file,
// and also , corridor, g grass, f fungus, b bones, a ash and < stairs up.
Game game_from(const Rows& rows, std::uint64_t seed = 1);

// What the player is shown.
Rows picture_of(const Game& game);

// Plays moves written as keys, hjklyubn and '.', and returns all that was said.
std::string play(Game& game, std::string_view keys);
std::string play(Game& game, const Command& command);

void put_out_lamps(Game& game);
void make_hardy(Creature& creature);

inline Monster& first_monster(Game& game) { return game.level.monsters.at(0); }

}  // namespace rl
