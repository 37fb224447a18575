#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// Three rows that show how to move, with the keys laid out around the hero. With room, the keys of
// the cursor pad are shown too.
Lines compass(int columns, const Context& context, bool diagonals = true);

}  // namespace rl::ui
