#pragma once

#include "ui/draw/canvas.hpp"

namespace rl::ui {

// The hero in a meadow at dawn, holding up the prize. It needs at least five rows.
void draw_sunrise(Canvas& canvas, const Rect& area, const Theme& theme);

}  // namespace rl::ui
