#pragma once

#include "ui/play/camera.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// Leaves unknown cells as they are.
void draw_map(Canvas& canvas, const Rect& area, const Camera& camera, const Context& context);

}  // namespace rl::ui
