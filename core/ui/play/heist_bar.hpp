#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The line under the map of a heist, the most urgent first: that the hero must move, what a bump or
// the context key would do, and who is in sight. At its right is how loud a step would be.
// Unless it is `alone`, a sidebar has the rest, and this tells only of the next move.
void draw_heist_bar(Canvas& canvas, const Rect& area, bool alone, const Context& context);

}  // namespace rl::ui
