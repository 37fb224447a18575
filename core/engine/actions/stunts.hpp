#pragma once

#include "engine/state/game.hpp"

// Leaping into a chasm and kicking a brazier over. A move leads to each, so the hero is asked
// first.
namespace rl {

QuestionView ask_whether_to_leap(const Game& game, const Question& question);
Cost leap(Game& game, const Question& question, char choice);

QuestionView ask_whether_to_topple(const Game& game, const Question& question);
Cost topple(Game& game, const Question& question, char choice);

}  // namespace rl
