#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// On the blank page.
void draw_map(Canvas& canvas, const Rect& area, const Context& context);

// Draws one cell of the map, if the camera has it in view.
void draw_cell(Canvas& canvas, const Rect& area, Pos cell, const Cell& look, const Camera& camera);

}  // namespace rl::ui
