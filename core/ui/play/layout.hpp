#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The parts of the play screen, from top to bottom. So that nothing jumps about, they
// change only with the window, or when the status needs another row.
struct Layout {
  Rect status;
  Rect map;
  Rect sidebar;  // Right of the map; empty if there is no room.
  Rect threats;
  Rect log;
};

Layout layout_of(const Context& context);

}  // namespace rl::ui
