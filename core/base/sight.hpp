#pragma once

#include "base/geometry.hpp"

namespace rl {

// Symmetric shadowcasting: if one open cell sees another, that one sees it back.
//
// Each quarter of the view is scanned row by row, away from the viewer, between two slopes. A wall
// narrows the slopes for the rows behind it. An open cell is seen only if its centre lies between
// the slopes, which gives the symmetry; a wall is seen if any part of it does, so rooms show whole.
//
// A `Place` is a Pos or a cell's index. The viewer answers is_opaque(place), and is told
// see_wall(place, gap) or see_ground(place, gap), where `gap` is the square of the distance.
template <class Place, class Viewer>
class Shadowcaster {
 public:
  Shadowcaster(Place origin, int range, Viewer& viewer)
      : origin_(origin), range_(range), viewer_(viewer) {}

  // `sideways` is a step to the right of `forward`.
  void scan_quarter(Place forward, Place sideways) {
    forward_ = forward;
    sideways_ = sideways;
    scan(1, {-1, 1}, {1, 1});
  }

 private:
  // Columns per row, as an exact fraction from -1 to 1: floating point could differ between hosts.
  struct Slope {
    int columns;
    int rows;
  };

  // A half is rounded up. It is counted from the left of the row, so that nothing is negative.
  static int column_under(int row, Slope slope) {
    return (2 * row * (slope.columns + slope.rows) + slope.rows) / (2 * slope.rows) - row;
  }

  void scan(int row, Slope left, Slope right) {
    while (row <= range_ && scan_row(row, left, right)) ++row;
  }

  // True if it ends in a gap, which then begins at `left`. It scans on behind any earlier one.
  bool scan_row(int row, Slope& left, Slope right) {
    const int first = column_under(row, left);
    const int last = -column_under(row, {-right.columns, right.rows});
    const int first_centre = first + (first * left.rows < row * left.columns ? 1 : 0);
    const int last_centre = last - (last * right.rows > row * right.columns ? 1 : 0);
    const Place sideways = sideways_;
    Place cell = origin_ + forward_ * row + sideways * first;
    bool in_gap = false;
    for (int column = first; column <= last; ++column, cell = cell + sideways) {
      const Slope near_edge{2 * column - 1, 2 * row};
      const int gap = row * row + column * column;
      if (viewer_.is_opaque(cell)) {
        viewer_.see_wall(cell, gap);
        if (in_gap) scan(row + 1, left, near_edge);
        in_gap = false;
      } else {
        if (column >= first_centre && column <= last_centre) viewer_.see_ground(cell, gap);
        if (!in_gap && column > first) left = near_edge;
        in_gap = true;
      }
    }
    return in_gap;
  }

  Place origin_;
  int range_;
  Viewer& viewer_;
  Place forward_{};
  Place sideways_{};
};

// Calls reveal(cell), perhaps twice, for each cell in view of `origin` within `range` steps.
// is_opaque(cell) must be true all round the edge of the map.
template <class IsOpaque, class Reveal>
void cast_sight(Pos origin, int range, IsOpaque is_opaque, Reveal reveal) {
  struct Viewer {
    IsOpaque is_opaque;
    Reveal reveal;

    void see_wall(Pos cell, int /*gap*/) { reveal(cell); }
    void see_ground(Pos cell, int /*gap*/) { reveal(cell); }
  };
  Viewer viewer{is_opaque, reveal};
  viewer.reveal(origin);
  Shadowcaster caster(origin, range, viewer);
  for (const Dir facing : kStraightDirs)
    caster.scan_quarter(offset_of(facing), offset_of(turned(facing, 2)));
}

}  // namespace rl
