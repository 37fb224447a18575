#pragma once

#include <vector>

#include "engine/state/game.hpp"

// How well each floor was robbed, and the score.
namespace rl::heist {

// On arrival.
void count_the_loot(Game& game);

Rating rating_so_far(const Game& game);
std::vector<Rating> ratings_of_floors_left(const Game& game);

// On leaving. Each part of the rating adds a fifth to what was taken.
void rate_floor(Game& game);

int score(const Game& game);

}  // namespace rl::heist
