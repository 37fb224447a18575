#pragma once

#include "ui/screen.hpp"

// Asking something without covering the map: in place of the threats, and of the log if need be.
namespace rl::ui {

// Each blanks its part of the window, and returns the room for text in it.
Rect clear_prompt_bar(Canvas& canvas, const Context& context);
Rect clear_below_prompt_bar(Canvas& canvas, const Context& context);

void draw_prompt_bar(Canvas& canvas, const Line& heading, const Line& keys, const Context& context);
void draw_below_prompt_bar(Canvas& canvas, const Line& text, const Context& context);

}  // namespace rl::ui
