#pragma once

#include <optional>
#include <vector>

#include "engine/state/level.hpp"

namespace rl {

// A level under construction.
struct Site {
  Level& level;
  int depth = 1;
  Rng& rng;
  const Content& content;
  bool is_deepest = false;
};

// The floors of a level's rooms, without their walls.
using Rooms = std::vector<Rect>;

// A random cell of `area` that suits, if any does. Striding by a prime larger than any area visits
// each cell once, in a scattered order, with no list to shuffle.
template <class Suits>
std::optional<Pos> pick_cell(Rng& rng, const Rect& area, Suits suits) {
  constexpr int kStride = 7919;
  const int count = area.empty() ? 0 : area.width * area.height;
  const int first = rng.below(count);
  for (int tried = 0; tried < count; ++tried) {
    const int index = (first + tried * kStride) % count;
    const Pos cell{area.x + index % area.width, area.y + index / area.width};
    if (suits(cell)) return cell;
  }
  return std::nullopt;
}

// Ground with nothing on it yet, and not a doorway.
bool is_bare(const Level& level, Pos cell);

// Bare, with a ring of clear ground about it, so that whatever is put there can be walked round.
bool is_in_the_open(const Level& level, Pos cell);

}  // namespace rl
