#pragma once

#include <optional>
#include <string_view>

#include "protocol/settings.hpp"
#include "ui/context.hpp"

// Tiles or letters. The player's choice is kept for each mode, and once for all adventures.
namespace rl::ui {

bool is_graphics_setting(const Setting& setting);

// True for "tiles", false for "letters", and otherwise none.
std::optional<bool> tiles_named_by(std::string_view word);

// The page's word comes first, then the player's, then the adventure's, and then the mode's.
bool should_show_tiles(const Context& context);
// For the screens about Heist that have no game behind them.
bool heist_has_tiles(const Context& context);

// To the other of the two, for the game on show.
Setting other_graphics(const Context& context);

}  // namespace rl::ui
