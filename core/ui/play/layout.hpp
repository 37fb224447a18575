#pragma once

#include "base/geometry.hpp"

namespace rl::ui {

// The parts of the play screen, from top to bottom. They depend on nothing that changes from turn
// to turn, so nothing jumps about.
struct Layout {
  Rect status;
  Rect map;
  Rect sidebar;  // Right of the map; empty if there is no room.
  Rect threats;
  Rect log;
};

Layout layout_for(const Rect& window, Size map);

}  // namespace rl::ui
