#pragma once

#include "base/geometry.hpp"

namespace rl::ui {

// With this many columns for it, any map that fits is drawn in square cells.
inline constexpr int kWideMapWindow = 150;

// Which part of the map a window shows. It moves in rare jumps, because a map that slides with
// every step is hard to read and must be sent whole each time.
class Camera {
 public:
  Camera() = default;
  // If so, a cell has two columns however little of the map that leaves in view.
  explicit Camera(bool always_square) : always_square_(always_square) {}

  void centre_on(Pos focus, Size map, Size window);
  void follow(Pos focus, Size map, Size window);

  // The map cell at the window's top left. Negative where a small map is centred.
  Pos corner() const { return corner_; }

  // A map with room for it gets two columns to a cell, which makes its cells about square.
  int cell_width() const { return cell_width_; }

  // Where a map cell would be drawn if the map, shown in `area`, ran on past its edges.
  Pos place_of(Pos cell, const Rect& area) const {
    return {area.x + (cell.x - corner_.x) * cell_width_, area.y + cell.y - corner_.y};
  }

  // The same, but none if it is out of view.
  std::optional<Pos> on_screen(Pos cell, const Rect& area) const {
    const Pos at = place_of(cell, area);
    return area.contains(at) ? std::optional(at) : std::nullopt;
  }

  // The reverse. The cell may lie beyond the map's edge.
  std::optional<Pos> cell_at(Pos at, const Rect& area) const {
    if (!area.contains(at)) return std::nullopt;
    return corner_ + Pos{(at.x - area.x) / cell_width_, at.y - area.y};
  }

 private:
  int fit_cells(Size map, Size window);  // Returns how many there are across.

  Pos corner_;
  int cell_width_ = 1;
  bool always_square_ = false;
};

}  // namespace rl::ui
