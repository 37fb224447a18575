#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// Each enemy that the hero sees and the map in `area` leaves out gets its letter and an arrow, at
// the nearest edge.
void draw_edge_marks(Canvas& canvas, const Rect& area, const Context& context);

}  // namespace rl::ui
