#include "engine/world/pathfinder.hpp"

namespace rl {
namespace {

constexpr std::size_t kFloodsKept = 8;

}  // namespace

Pathfinder::Chart& Pathfinder::chart_of(const Grid<Terrain>& terrain, const Footing& footing) {
  if (terrain_ != terrain) {
    terrain_ = terrain;
    charts_.clear();
  }
  for (Chart& chart : charts_) {
    if (chart.footing == footing) return chart;
  }
  return charts_.emplace_back(Chart{footing, exits_over(terrain, footing)});
}

const Exits& Pathfinder::exits(const Grid<Terrain>& terrain, const Footing& footing) {
  return chart_of(terrain, footing).exits;
}

const Distances& Pathfinder::distances(const Grid<Terrain>& terrain, const Footing& footing,
                                       Pos from, std::optional<Pos> until) {
  Chart& chart = chart_of(terrain, footing);
  std::vector<Flood>& floods = chart.floods;
  Flood flood{from};
  auto old = floods.begin();
  while (old != floods.end() && old->from != from) ++old;
  if (old != floods.end()) {
    flood = std::move(*old);
    floods.erase(old);
  } else if (floods.size() == kFloodsKept) {
    floods.erase(floods.begin());
  }
  const auto is_far_enough = [&] {
    return until && flood.steps.value_or(*until, kUnreached) != kUnreached;
  };
  if (!flood.whole && !is_far_enough()) {
    flood.steps = distances_over(chart.exits, from, {.until = until});
    flood.whole = !is_far_enough();  // Nothing stopped it.
  }
  return floods.emplace_back(std::move(flood)).steps;
}

}  // namespace rl
