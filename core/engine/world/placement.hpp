#pragma once

#include <optional>

#include "engine/state/game.hpp"

// Finding somewhere to put a creature.
namespace rl {

bool is_occupied(const Game& game, Pos cell);
Creature* creature_at(Game& game, Pos cell);  // Null if there is none.

// The nearest by walking.
std::optional<Pos> free_cell_near(const Game& game, Pos centre);

// At random, and at least `least` steps away if the level is large enough. The way on can always
// be walked to from there.
std::optional<Pos> free_cell_away_from(Game& game, Pos centre, int least);

}  // namespace rl
