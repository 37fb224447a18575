#pragma once

#include "ui/play/earshots.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// The map of a heist. Each cell has two columns: what is there, and then a mark.

using Tile = std::array<Cell, 2>;

// With a `noise` that the player is about to make, that is shown in place of the next step's.
void draw_house(Canvas& canvas, const Rect& area, const Context& context,
                const Earshot* noise = nullptr);

// How these look on the map, for a legend too.
Tile ground_tile(Terrain terrain, CellSight sight, const Context& context);
Tile watched_tile(Tile tile, const Theme& theme);
Tile threatened_tile(Tile tile, const Theme& theme);
Tile heard_tile(Tile tile, const Context& context);
Tile noisy_tile(Tile tile, const Theme& theme);
Tile prize_tile(const Context& context);

}  // namespace rl::ui
