#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The parts of the play screen, from top to bottom. So that nothing jumps about, they
// change only with the window, a new sign, or when the status needs another row. Those that a game
// does without are empty.
struct Layout {
  Rect title;
  Rect status;  // Under the map, if the mode prefers. A heist's sidebar takes its place.
  Rect ticker;
  Rect map;
  Rect sidebar;  // Right of the map; empty if there is no room.
  Rect sign;
  Rect threats;
  Rect log;
};

Layout layout_of(const Context& context);

// The least window that shows all of a small level. A large one scrolls, and asks for no more.
Size window_for_level(const Context& context);

}  // namespace rl::ui
