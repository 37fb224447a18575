#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// Leaves unknown cells as they are.
void draw_map(Canvas& canvas, const Rect& area, const Context& context);

}  // namespace rl::ui
