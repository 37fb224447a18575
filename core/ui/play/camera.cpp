#include "ui/play/camera.hpp"

#include <algorithm>

namespace rl::ui {
namespace {

constexpr int kWidestMargin = 12;
constexpr int kWidestSmallMap = 40;

// The two axes scroll independently.
struct Axis {
  int focus;
  int map;
  int window;

  int margin() const { return std::min(window / 4 + 1, kWidestMargin); }

  int centred() const {
    const int last = map - window;
    if (last <= 0) return last / 2;
    // Stopping just short of the map's edge would only call for a second, tiny jump.
    const int start = focus - window / 2;
    const int snap = margin() / 2;
    if (start > snap && start < last - snap) return start;
    return 2 * start < last ? 0 : last;
  }

  int followed(int start) const {
    const bool in_range = start >= 0 && start <= map - window;
    const bool near_start = start > 0 && focus - start < margin();
    const bool near_end = start < map - window && start + window - 1 - focus < margin();
    return in_range && !near_start && !near_end ? start : centred();
  }
};

}  // namespace

void Camera::centre_on(Pos focus, Size map, Size window) {
  corner_ = {Axis{focus.x, map.width, fit_cells(map, window)}.centred(),
             Axis{focus.y, map.height, window.height}.centred()};
}

void Camera::follow(Pos focus, Size map, Size window) {
  corner_ = {Axis{focus.x, map.width, fit_cells(map, window)}.followed(corner_.x),
             Axis{focus.y, map.height, window.height}.followed(corner_.y)};
}

int Camera::fit_cells(Size map, Size window) {
  const bool may_be_square = map.width <= kWidestSmallMap || window.width >= kWideMapWindow;
  cell_width_ = always_square_ || (may_be_square && 2 * map.width <= window.width) ? 2 : 1;
  return window.width / cell_width_;
}

}  // namespace rl::ui
