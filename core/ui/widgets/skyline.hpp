#pragma once

#include "protocol/heist_houses.hpp"
#include "ui/draw/canvas.hpp"

// The city from outside, two dots to a cell. It needs a display with every colour, and Unicode.
namespace rl::ui {

inline constexpr int kRowsOfFacade = 8;

void draw_facade(Canvas& canvas, const Rect& area, GuildHouse house, const Theme& theme);

// The First Flame over the roofs, and every window lit from it.
void draw_city_relit(Canvas& canvas, const Rect& area, const Theme& theme);

}  // namespace rl::ui
