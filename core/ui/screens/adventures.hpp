#pragma once

#include "ui/screens/choices.hpp"

namespace rl::ui {

// Those that come with the game, and the way to make another.
Dialog adventures_dialog(const Context& context);

}  // namespace rl::ui
