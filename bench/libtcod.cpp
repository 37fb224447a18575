// The sight and flood of maps.cpp, done by libtcod. Its maps are built before the clock starts.

#include <benchmark/benchmark.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <map>
#include <memory>

#include "games.hpp"

namespace rl {
namespace {

constexpr int kAnyDistance = 0;
constexpr float kCostOfDiagonal = 1;

struct TcodLevel {
  explicit TcodLevel(const Grid<Terrain>& terrain)
      : map(TCOD_map_new(terrain.width(), terrain.height()), TCOD_map_delete),
        dijkstra(TCOD_dijkstra_new(map.get(), kCostOfDiagonal), TCOD_dijkstra_delete) {
    for (const Pos cell : terrain.bounds()) {
      TCOD_map_set_properties(map.get(), cell.x, cell.y, !kind_of(terrain[cell]).opaque,
                              is_ground(terrain[cell]));
    }
  }

  std::shared_ptr<TCOD_Map> map;
  std::shared_ptr<TCOD_Dijkstra> dijkstra;
};

template <class Work>
void at_each_standpoint(benchmark::State& state, Work work) {
  std::map<const Level*, TcodLevel> levels;
  std::vector<std::pair<const TcodLevel*, Pos>> places;
  for (const auto& [level, pos] : standpoints())
    places.emplace_back(&levels.try_emplace(level, level->terrain).first->second, pos);
  while (state.KeepRunningBatch(std::ssize(places))) {
    for (const auto& [level, pos] : places) work(*level, pos);
  }
}

void libtcod_sight(benchmark::State& state) {
  at_each_standpoint(state, [](const TcodLevel& level, Pos pos) {
    benchmark::DoNotOptimize(TCOD_map_compute_fov(level.map.get(), pos.x, pos.y, kAnyDistance, true,
                                                  FOV_SYMMETRIC_SHADOWCAST));
  });
}

void libtcod_flood(benchmark::State& state) {
  at_each_standpoint(state, [](const TcodLevel& level, Pos pos) {
    TCOD_dijkstra_compute(level.dijkstra.get(), pos.x, pos.y);
  });
}

BENCHMARK(libtcod_sight)->Unit(benchmark::kMicrosecond);
BENCHMARK(libtcod_flood)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace rl
