#pragma once

#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/play/earshots.hpp"

namespace rl::ui {

// Lays pictures over a map that has been drawn in letters, in square cells. `noise` is as for
// draw_house().
void draw_tiles(Canvas& canvas, const Rect& area, const Context& context,
                const Earshot* noise = nullptr);

}  // namespace rl::ui
