#pragma once

#include "ui/context.hpp"
#include "ui/widgets/panel.hpp"

// Where a panel can go over the map and leave the hero in view.
namespace rl::ui {

Pos hero_on_screen(const Context& context);  // The middle of the map, if the hero is out of view.

// The larger of the parts of the window that lie above the hero and below, and a corner of that.
Rect room_clear_of_hero(const Context& context);
Rect place_clear_of_hero(const Panel& panel, const Context& context);

}  // namespace rl::ui
