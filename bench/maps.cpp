// Making levels, and sight and floods from where the careful bot stood. See also libtcod.cpp.

#include <benchmark/benchmark.h>

#include "base/sight.hpp"
#include "content/levels/dungeon.hpp"
#include "games.hpp"
#include "modes/classics.hpp"

namespace rl {
namespace {

// Every seed has every kind of level.
void make_level(benchmark::State& state) {
  for (std::uint64_t seed = 1; state.KeepRunningBatch(kDungeonDepth); ++seed) {
    for (int depth = 1; depth <= kDungeonDepth; ++depth)
      benchmark::DoNotOptimize(descent_rules().level_at(seed, depth));
  }
}

// Like libtcod's, it clears a whole map of flags and sets those in view, at any distance.
void sight(benchmark::State& state) {
  const std::vector<Standpoint>& places = standpoints();
  Grid<bool> seen(places.front().level->terrain.size());
  while (state.KeepRunningBatch(std::ssize(places))) {
    for (const Standpoint& place : places) {
      const Grid<Terrain>& terrain = place.level->terrain;
      seen.fill(false);
      cast_sight(
          place.pos, terrain.width(), [&](Pos cell) { return kind_of(terrain[cell]).opaque; },
          [&](Pos cell) { seen[cell] = true; });
      benchmark::DoNotOptimize(seen);
    }
  }
}

void whole_flood(benchmark::State& state) {
  const std::vector<Standpoint>& places = standpoints();
  while (state.KeepRunningBatch(std::ssize(places))) {
    for (const Standpoint& place : places)
      benchmark::DoNotOptimize(walking_distances(*place.level, place.pos));
  }
}

BENCHMARK(make_level)->Unit(benchmark::kMicrosecond);
BENCHMARK(sight)->Unit(benchmark::kMicrosecond);
BENCHMARK(whole_flood)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace rl
