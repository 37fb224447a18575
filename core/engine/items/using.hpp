#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Potions, scrolls, food and wands.
namespace rl {

Cost perform(Game& game, Use command);
Cost perform(Game& game, Zap command);

// The scroll of identify's question. The scroll is only used up by a choice.
QuestionView ask_what_to_identify(const Game& game, const Question& question);
Cost identify_by_scroll(Game& game, const Question& question, char choice);

}  // namespace rl
