#pragma once

#include "engine/state/game.hpp"

// Between floors, where gold becomes boons, tools, health or safety.
namespace rl::heist {

QuestionView ask_what_the_fence_has(const Game& game, const Question& question);
Cost deal_with_fence(Game& game, const Question& question, char choice);
Cost leave_fence(Game& game, const Question& question);

}  // namespace rl::heist
