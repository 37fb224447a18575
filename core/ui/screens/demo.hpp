#pragma once

#include <memory>
#include <string>

#include "ui/screen.hpp"

namespace rl::ui {

// The map, as a bot plays on it. It asks for each of the bot's moves, and any key leaves it.
std::unique_ptr<Screen> demo_screen(const Context& context);

// What is going on, and how to leave.
std::string demo_caption(const Context& context);

}  // namespace rl::ui
