#include "bots/short/cheapest_way.hpp"

#include "bots/cheapest_first.hpp"

namespace rl {

std::optional<CheapestWay> cheapest_way(const PlayerView& view, const StepCost& cost_of,
                                        const CellTest& wanted) {
  const Rect inside = view.map.bounds().grown(-1);
  const Pos start = view.hero.pos;
  CheapestFirst search(view.map.size(), start);
  for (std::optional<Pos> from = start; from; from = search.next()) {
    const int cost = search.cost_of(*from);
    if (*from != start && wanted(*from))
      return CheapestWay{*dir_toward(start, search.way_back_from(*from).back()), cost};
    for (const Dir dir : kAllDirs) {
      if (!inside.contains(*from + dir) || search.cost_of(*from + dir) <= cost) continue;
      if (const std::optional<int> step = cost_of(*from, dir)) search.offer(*from, dir, *step);
    }
  }
  return std::nullopt;
}

}  // namespace rl
