#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// While the hero aims, a monster is told with the odds of the missile, and not of a blow by hand.
struct Aiming {
  std::optional<ThrownFigures> missile;  // None for a wand or a potion.
};

// All that the hero knows of a cell. What matters most comes first, so the end can be cut off.
Lines describe_cell(const Context& context, Pos cell, int columns,
                    const std::optional<Aiming>& aiming = {});

// What equipping the item would change. Empty if nothing.
Line equipping_line(const ItemView& item, const Theme& theme);

}  // namespace rl::ui
