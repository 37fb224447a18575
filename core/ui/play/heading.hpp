#pragma once

#include "ui/context.hpp"
#include "ui/draw/line.hpp"

namespace rl::ui {

// What stands over the play screen: a level file's title, and in an adventure the level's name and
// its task. Empty in any other game.
Lines heading_lines(int columns, const Context& context);

// The same for a heist with no status line: "The Toll House, floor 2 of 3".
Lines house_heading(int columns, const Context& context);

// The level's name, its task and the turns left, as whole sentences. None outside an adventure.
std::vector<std::string> chapter_in_words(const PlayerView& view);
std::string turns_left_in_words(int turns);

}  // namespace rl::ui
