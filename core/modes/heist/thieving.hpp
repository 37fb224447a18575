#pragma once

#include <optional>
#include <string>

#include "engine/state/game.hpp"

// Pockets, locks, and whatever else is worked by walking into it.
namespace rl::heist {

// "20 gold and an iron key". Empty if they hold nothing.
std::string pockets_of(const Game& game, const Monster& monster);

bool can_be_robbed(const Game& game, const Monster& monster);
Cost pick_pocket(Game& game, Pos cell);
void pick_pockets_in_passing(Game& game);

// What a move that way would be, if it would be more than a step. It goes by what the hero knows.
StepView step_view(const Game& game, Dir dir);

// Nothing for a move that any game would deal with as well.
std::optional<Cost> bump(Game& game, Dir dir);

}  // namespace rl::heist
