#include "content/levels/joining.hpp"

#include <deque>

namespace rl {
namespace {

// For every cell, the one before it on the way from `root` that needs the least digging. This is a
// breadth-first search in which ground is free, and so jumps the queue.
Grid<std::optional<Pos>> cheapest_ways(const Level& level, Pos root) {
  const Rect inside = inside_of(level);
  Grid<std::optional<Pos>> before(level.terrain.size());
  before[root] = root;
  for (std::deque<Pos> queue{root}; !queue.empty();) {
    const Pos from = queue.front();
    queue.pop_front();
    for (const Dir dir : kStraightDirs) {
      const Pos to = from + dir;
      if (!inside.contains(to) || before[to]) continue;
      before[to] = from;
      if (is_ground(level.terrain[to])) {
        queue.push_front(to);
      } else {
        queue.push_back(to);
      }
    }
  }
  return before;
}

}  // namespace

void join_pockets(Level& level, Rng& rng) {
  Grid<Terrain>& terrain = level.terrain;
  const Pos root =
      *pick_cell(rng, inside_of(level), [&](Pos cell) { return is_ground(terrain[cell]); });
  const Grid<std::optional<Pos>> before = cheapest_ways(level, root);
  Grid<bool> joined(terrain.size());
  for (const Pos cell : inside_of(level)) {
    if (!is_ground(terrain[cell])) continue;
    for (Pos step = cell; !joined[step]; step = *before[step]) {
      joined[step] = true;
      if (!is_ground(terrain[step])) terrain[step] = Terrain::Corridor;
    }
  }
}

}  // namespace rl
