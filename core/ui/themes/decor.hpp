#pragma once

#include <optional>

#include "protocol/view.hpp"
#include "ui/themes/theme.hpp"

// Each of the Guild's houses has its own stone and lamplight, which any theme can take on.
namespace rl::ui {

// What a game changes in the player's theme.
struct Decor {
  bool is_heist = false;
  std::optional<GuildHouse> house;  // None in an adventure.

  bool operator==(const Decor&) const = default;
};

Decor decor_of(const PlayerView* view);
Theme decorated(Theme theme, const Decor& decor);

// For the name of a house.
Pen pen_of(GuildHouse house, const Theme& theme);

// As near to `color` as the theme can show.
Color within_gamut(Color color, const Theme& theme);

}  // namespace rl::ui
