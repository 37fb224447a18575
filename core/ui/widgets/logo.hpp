#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

inline constexpr int kLogoHeight = 7;

// The game's name and a burning rush. The pool of light spreads beyond `area`, so draw it first.
void draw_logo(Canvas& canvas, const Rect& area, const Context& context);

}  // namespace rl::ui
