#include "engine/world/pathfinder.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr std::size_t kFloodsKept = 8;
// On a very large map, more of those that took long are kept: patrols may have many far stops.
constexpr std::size_t kCostlyFloodsKept = 64;
constexpr int kCellsInACostlyFlood = 4096;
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

std::vector<Pathfinder::Kept>::iterator Pathfinder::place_to_spare(std::vector<Kept>& floods) {
  const auto cheap = std::ranges::find_if(floods, [](const Kept& kept) {
    const Rect covered = kept.flood.reach.overlap(kept.flood.steps.bounds());
    return covered.width * covered.height < kCellsInACostlyFlood;
  });
  if (floods.size() >= kFloodsKept && cheap != floods.end()) return cheap;
  return floods.size() < kCostlyFloodsKept ? floods.insert(floods.end(), Kept{}) : floods.begin();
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
    place = place_to_spare(floods);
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
