#pragma once

#include <memory>

#include "ui/screen.hpp"

// All that the player has met in any heist.
namespace rl::ui {

std::unique_ptr<Screen> codex_screen(const Context& context);

// What the game on show has added to it. Empty if nothing.
Lines codex_news(int columns, const Context& context);

}  // namespace rl::ui
