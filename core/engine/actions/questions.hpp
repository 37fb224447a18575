#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// The core never waits: a question is part of the game's state, and the next command answers it.
namespace rl {

// Game::question must be set.
QuestionView question_view(const Game& game);

// Whoever asked it has died or been parted from the hero.
bool question_is_moot(const Game& game);

Cost perform(Game& game, Answer command);
Cost perform(Game& game, Choose command);

}  // namespace rl
