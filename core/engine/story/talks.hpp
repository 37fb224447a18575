#pragma once

#include "engine/state/game.hpp"
#include "protocol/view.hpp"

namespace rl {

struct Talk;

// Whether walking into one of this kind starts a talk.
bool has_talk(const Game& game, const MonsterKind& kind);

// The talk with this name that would be heard now. Null if there is none.
const Talk* talk_named(const Game& game, std::string_view name);

// It is a question if there is anything to answer, and otherwise a page.
void open_talk(Game& game, const Talk& talk);

QuestionView ask_what_to_say(const Game& game, const Question& question);
Cost reply(Game& game, const Question& question, char choice);

// Each monster that has words for the hero says them, once, when they meet.
void let_monsters_speak(Game& game);

}  // namespace rl
