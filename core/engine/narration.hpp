#pragma once

#include <string>

#include "base/text.hpp"
#include "engine/game.hpp"

namespace rl {

void say(Game& game, std::string sentence, Tone tone = Tone::Plain);

// For a command that cannot be done: says why, and costs no turn.
Cost refuse(Game& game, std::string reason);

// "you", "the bat", or "something" for a monster that the hero cannot see.
std::string name_of(const Game& game, const Creature& creature);

// "12 gold pieces"
std::string name_of(const Item& item);

}  // namespace rl
