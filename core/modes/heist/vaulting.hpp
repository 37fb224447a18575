#pragma once

#include <optional>

#include "engine/state/game.hpp"

// Straight over a table, which the Watch must go round, or for one who is thin, through a grille.
namespace rl::heist {

// Each gives nothing if a move that way would be no vault.
std::optional<StepView> view_of_vault(const Game& game, Dir dir);
std::optional<Cost> vault(Game& game, Dir dir);

}  // namespace rl::heist
