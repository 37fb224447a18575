#pragma once

#include "ui/screens/choices.hpp"

// What marks a game as practice, and the ways out of it.
namespace rl::ui {

// On the last row, under whatever is open. Only the map has a key for the dialog.
void draw_practice_banner(Canvas& canvas, bool is_under_map, const Context& context);

// In place of saving and of quitting.
Dialog practice_dialog(const Context& context);

}  // namespace rl::ui
