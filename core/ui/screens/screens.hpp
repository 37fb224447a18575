#pragma once

#include <memory>

#include "ui/screen.hpp"

// Each screen is private to the file of its name.
namespace rl::ui {

std::unique_ptr<Screen> title_screen(const Context& context);
std::unique_ptr<Screen> help_screen(const Context& context, const ModeInfo& mode);

// These need an open game.
std::unique_ptr<Screen> play_screen(const Context& context);
std::unique_ptr<Screen> help_screen(const Context& context);
std::unique_ptr<Screen> commands_screen(const Context& context);
std::unique_ptr<Screen> quit_screen(const Context& context);
std::unique_ptr<Screen> ending_screen(const Context& context);

}  // namespace rl::ui
