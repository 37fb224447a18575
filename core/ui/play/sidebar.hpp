#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The hero and all that is in sight: monsters first, then items, traps, stairs and fixtures.
// In a heist it has the status too.
void draw_sidebar(Canvas& canvas, const Rect& area, const Context& context);

}  // namespace rl::ui
