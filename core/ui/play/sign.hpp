#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// What the last sign said, with the player's own keys or buttons for the actions that it names in
// [brackets]. Empty if there has been none.
Lines sign_lines(int columns, const Context& context);

std::string sign_text(std::string_view sign, const Context& context);  // Worded likewise.

void draw_sign(Canvas& canvas, const Rect& area, const Context& context);

}  // namespace rl::ui
