#pragma once

#include "base/geometry.hpp"

namespace rl::ui {

// Which part of the map a window shows. It moves in rare jumps, because a map that slides with
// every step is hard to read and must be sent whole each time.
class Camera {
 public:
  void centre_on(Pos focus, Size map, Size window);
  void follow(Pos focus, Size map, Size window);

  // The map cell at the window's top left. Negative where a small map is centred.
  Pos corner() const { return corner_; }

  // Where a map cell is drawn when the map is shown in `area`; none if it is out of view.
  std::optional<Pos> on_screen(Pos cell, const Rect& area) const {
    const Pos at = cell - corner_ + Pos{area.x, area.y};
    return area.contains(at) ? std::optional(at) : std::nullopt;
  }

 private:
  Pos corner_;
};

}  // namespace rl::ui
