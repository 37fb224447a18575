#pragma once

#include "engine/state/game.hpp"
#include "engine/story/story.hpp"
#include "protocol/command.hpp"

// How an adventure goes from level to level, and ends.
namespace rl {

// Only between actions. Rules set Game::next_depth instead.
void enter_chapter(Game& game, int depth, Symbol cell = kNoSymbol);

// Goes back to the moment of arriving, but with full HP, so that there is always a way on.
void restart_chapter(Game& game);
Cost perform(Game& game, Restart command);

// Finishes the level if its goal is met, and fails if it no longer can be.
void judge_objective(Game& game);

// Why the exit does not lead on yet.
std::string why_exit_is_shut(const Game& game);

void finish_chapter(Game& game);
void end_story(Game& game, const deed::End& ending);

// The hero has died or failed, on a level where that is not the end.
bool has_another_try(const Game& game);

ChapterView chapter_view(const Game& game);

}  // namespace rl
