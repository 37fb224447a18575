#pragma once

#include "ui/screen.hpp"

// The mouse on the map.
namespace rl::ui {

// What a click on `cell` does in play: act where the hero stands, step, attack or travel.
Reply click_on_map(Pos cell, const Context& context);

// The direction of a movement key, or of a clicked cell as seen from the hero.
std::optional<Dir> dir_given_by(Key key, const Context& context);

// Over the play screen: the way to the hovered cell, and what is there.
void draw_pointing(Canvas& canvas, Pos hovered, const Context& context);

}  // namespace rl::ui
