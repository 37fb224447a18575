#pragma once

#include "base/geometry.hpp"

namespace rl {

// Symmetric shadowcasting: if one open cell sees another, that one sees it back.
//
// Each quarter of the view is scanned row by row, away from the viewer, between two slopes. A wall
// narrows the slopes for the rows behind it. An open cell is seen only if its centre lies between
// the slopes, which gives the symmetry; a wall is seen if any part of it does, so rooms show whole.
template <class IsOpaque, class Reveal>
class Shadowcaster {
 public:
  Shadowcaster(Pos origin, int range, IsOpaque& is_opaque, Reveal& reveal)
      : origin_(origin), range_(range), is_opaque_(is_opaque), reveal_(reveal) {}

  void scan_quarter(Dir facing) {
    forward_ = offset_of(facing);
    sideways_ = offset_of(turned(facing, 2));
    scan(1, {-1, 1}, {1, 1});
  }

 private:
  // Columns per row, as an exact fraction: floating point could differ between hosts.
  struct Slope {
    int columns;
    int rows;
  };

  static int floor_div(int a, int b) { return a >= 0 ? a / b : -((b - 1 - a) / b); }

  void scan(int row, Slope left, Slope right) {
    if (row > range_) return;
    const int first = floor_div(2 * row * left.columns + left.rows, 2 * left.rows);
    const int last = -floor_div(right.rows - 2 * row * right.columns, 2 * right.rows);
    const int first_centre = first + (first * left.rows < row * left.columns ? 1 : 0);
    const int last_centre = last - (last * right.rows > row * right.columns ? 1 : 0);
    const Pos sideways = sideways_;
    Pos cell = origin_ + forward_ * row + sideways * first;
    bool in_gap = false;
    for (int column = first; column <= last; ++column, cell = cell + sideways) {
      const Slope near_edge{2 * column - 1, 2 * row};
      if (is_opaque_(cell)) {
        reveal_(cell);
        if (in_gap) scan(row + 1, left, near_edge);
        in_gap = false;
      } else {
        if (column >= first_centre && column <= last_centre) reveal_(cell);
        if (!in_gap && column > first) left = near_edge;
        in_gap = true;
      }
    }
    if (in_gap) scan(row + 1, left, right);
  }

  Pos origin_;
  int range_;
  IsOpaque& is_opaque_;
  Reveal& reveal_;
  Pos forward_;
  Pos sideways_;
};

// Calls reveal(cell), perhaps twice, for each cell in view of `origin` within `range` steps.
// is_opaque(cell) must be true all round the edge of the map.
template <class IsOpaque, class Reveal>
void cast_sight(Pos origin, int range, IsOpaque is_opaque, Reveal reveal) {
  reveal(origin);
  Shadowcaster caster(origin, range, is_opaque, reveal);
  for (const Dir facing : kStraightDirs) caster.scan_quarter(facing);
}

}  // namespace rl
