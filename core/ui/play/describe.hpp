#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// All that the hero knows of a cell. What matters most comes first, so the end can be cut off.
Lines describe_cell(const Context& context, Pos cell, int columns, bool aiming = false);

// What equipping the item would change. Empty if nothing.
Line equipping_line(const ItemView& item, const Theme& theme);

}  // namespace rl::ui
