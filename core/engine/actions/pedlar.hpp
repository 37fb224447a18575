#pragma once

#include "engine/state/game.hpp"

// A trader sells what is in his pack, and identifies things for a fee.
namespace rl {

Cost greet_trader(Game& game, Monster& trader);

// Hurt or threatened, he is gone with all his wares, so there is no robbing him.
void frighten_trader(Game& game, Monster& trader);

QuestionView ask_what_to_buy(const Game& game, const Question& question);
Cost buy(Game& game, const Question& question, char choice);

QuestionView ask_what_to_appraise(const Game& game, const Question& question);
Cost appraise(Game& game, const Question& question, char choice);

}  // namespace rl
