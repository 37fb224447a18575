#pragma once

#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

// For the sidebar outside a heist: the hero's health, then what is worn and wielded, and the keys
// that matter now. It takes its rows from the top of `area`, and leaves at least `kept`.
void draw_kit(Canvas& canvas, Rect& area, int kept, const Context& context);

}  // namespace rl::ui
