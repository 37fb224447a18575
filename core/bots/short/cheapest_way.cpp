#include "bots/short/cheapest_way.hpp"

#include <array>
#include <climits>
#include <queue>

namespace rl {

// Dijkstra's algorithm. Ties go by position, so every standard library finds the same way.
std::optional<CheapestWay> cheapest_way(const PlayerView& view, const StepCost& cost_of,
                                        const CellTest& wanted) {
  using CostAndCell = std::array<int, 3>;
  std::priority_queue<CostAndCell, std::vector<CostAndCell>, std::greater<>> frontier;
  Grid<CheapestWay> ways(view.map.size(), {.cost = INT_MAX});
  const Rect inside = view.map.bounds().grown(-1);
  const Pos start = view.hero.pos;
  ways[start].cost = 0;
  frontier.push({0, start.x, start.y});

  while (!frontier.empty()) {
    const auto [cost, x, y] = frontier.top();
    frontier.pop();
    const Pos from{x, y};
    if (cost > ways[from].cost) continue;
    if (from != start && wanted(from)) return ways[from];
    for (const Dir dir : kAllDirs) {
      const Pos to = from + dir;
      if (!inside.contains(to) || ways[to].cost <= cost) continue;
      const std::optional<int> step = cost_of(from, dir);
      if (!step || cost + *step >= ways[to].cost) continue;
      ways[to] = {from == start ? dir : ways[from].first_step, cost + *step};
      frontier.push({cost + *step, to.x, to.y});
    }
  }
  return std::nullopt;
}

}  // namespace rl
