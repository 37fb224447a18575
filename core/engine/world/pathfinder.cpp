#include "engine/world/pathfinder.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr std::size_t kFloodsKept = 8;
// A flood that falls short this often is wanted by a crowd, and goes all the way next time.
constexpr int kMostShortPourings = 3;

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
  std::vector<Kept>& floods = chart.floods;
  auto place = std::ranges::find(floods, from, &Kept::from);
  if (place == floods.end()) {
    place = floods.size() < kFloodsKept ? floods.insert(floods.end(), Kept{}) : floods.begin();
    *place = {.from = from, .flood = std::move(place->flood)};
  }
  std::rotate(place, place + 1, floods.end());

  Kept& kept = floods.back();
  const auto is_far_enough = [&] {
    return kept.pourings > 0 && until && kept.flood.steps[*until] != kUnreached;
  };
  if (!kept.whole && !is_far_enough()) {
    if (++kept.pourings > kMostShortPourings) until.reset();
    flooder_.pour(kept.flood, chart.exits, from, {.until = until});
    kept.whole = !is_far_enough();  // Nothing stopped it.
  }
  return kept.flood.steps;
}

const Distances& Pathfinder::within(const Grid<Terrain>& terrain, const Footing& footing, Pos from,
                                    const Bounds& bounds) {
  flooder_.pour(passing_, exits(terrain, footing), from, bounds);
  return passing_.steps;
}

}  // namespace rl
