#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The parts of the help and the legend that only a heist has.

Lines marks_legend(int columns, const Context& context);
Lines house_legend(int columns, const Context& context);
Line terrain_symbol(Terrain terrain, const Context& context);  // Both of its columns.
// The house, its din, the calling and the vows. Empty outside a house.
Lines job_lines(int columns, const Context& context);
Lines boon_lines(int columns, const Context& context);  // Empty if the hero has none.
std::unique_ptr<Screen> boons_screen(const Context& context);

}  // namespace rl::ui
