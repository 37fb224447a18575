#pragma once

#include <vector>

#include "engine/state/game.hpp"

namespace rl {

HeroView hero_view(const Game& game);

// Nearest first, and each as it seems to the hero.
std::vector<MonsterView> monsters_in_sight(const Game& game);

}  // namespace rl
