#pragma once

#include <algorithm>
#include <climits>

#include "bots/heist/scene.hpp"

namespace rl::thief {

inline constexpr int kPace = 4;  // What a plain step costs.
inline constexpr int kUnwanted = INT_MAX / 2;

// For each cell that is worth going to, how reluctant the thief is to go there. It is added to the
// cost of the walk.
struct Wants {
  Grid<int> reluctance;
  int least = kUnwanted;
  int to_stay = kUnwanted;  // Where it is.

  void add(Pos cell, int how_much) {
    reluctance[cell] = std::min(reluctance[cell], how_much);
    least = std::min(least, how_much);
  }
};

Wants wants_of(const Scene& now);

}  // namespace rl::thief
