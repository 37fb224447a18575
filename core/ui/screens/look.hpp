#pragma once

#include "ui/screen.hpp"

// Screens that explain what is on the map and what has happened. None takes a turn.
namespace rl::ui {

std::unique_ptr<Screen> look_screen(const Context& context);
std::unique_ptr<Screen> legend_screen(const Context& context);
std::unique_ptr<Screen> history_screen(const Context& context);

}  // namespace rl::ui
