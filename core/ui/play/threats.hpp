#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// Outside a heist: the monsters in sight, nearest first, and how much the hero gives away. While
// there is room, it also says where help is.
void draw_threats(Canvas& canvas, const Rect& area, const Context& context);

// What that says of help, at length and in short.
Lines standing_prompts(const Keymap& keys, const Theme& theme);

}  // namespace rl::ui
