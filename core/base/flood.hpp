#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/grid.hpp"

namespace rl {

// Steps of path from the nearest source. To go there, keep stepping to a lower number.
using Distances = Grid<std::int16_t>;
inline constexpr std::int16_t kUnreached = INT16_MAX;

// Breadth-first search, at most `limit` steps out. can_step(from, dir) is only asked about steps
// that stay on the map.
template <class CanStep>
Distances flood(Size size, std::span<const Pos> sources, CanStep can_step,
                int limit = kUnreached - 1) {
  Distances steps(size, kUnreached);
  std::vector<Pos> queue(sources.begin(), sources.end());
  for (const Pos source : sources) steps[source] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Pos from = queue[next];
    if (steps[from] >= limit) break;
    for (const Dir dir : kAllDirs) {
      const Pos to = from + dir;
      if (!steps.contains(to) || steps[to] != kUnreached || !can_step(from, dir)) continue;
      steps[to] = static_cast<std::int16_t>(steps[from] + 1);
      queue.push_back(to);
    }
  }
  return steps;
}

template <class CanStep>
Distances flood(Size size, Pos source, CanStep can_step, int limit = kUnreached - 1) {
  return flood(size, std::span<const Pos>(&source, 1), can_step, limit);
}

}  // namespace rl
