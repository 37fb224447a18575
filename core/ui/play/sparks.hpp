#pragma once

#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

// The missiles, flashes and figures of the animation's present frame, over the map in `area`.
void draw_sparks(Canvas& canvas, const Rect& area, const Context& context);

}  // namespace rl::ui
