// Heist's turns on the floors that the careful bot has roused, and the making of floors.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "games.hpp"
#include "modes/heist/floors/floors.hpp"
#include "modes/heist/heist.hpp"
#include "screening.hpp"

namespace rl {
namespace {

// Whatever has no picture of its own takes its letter's, so these stand in for the page's font.
std::vector<std::string> stand_in_pictures() {
  std::vector<std::string> ids = {"blank", "mark/noise", "mark/watched", "mark/threatened"};
  for (char letter = ' '; letter <= '~'; ++letter) ids.push_back(fmt::format("letter/{}", letter));
  return ids;
}

void roused(benchmark::State& state, Size window, bool has_tiles) {
  const ui::UiOptions options{
      .modes = available_modes(),
      .shows_shades = true,
      .pictures = has_tiles ? stand_in_pictures() : std::vector<std::string>()};
  const std::vector<Playthrough>& floors = roused_floors();
  double turns = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Playthrough& played : floors) {
      state.PauseTiming();
      Screening screening(played.start, window, options);
      screening.paint();
      state.ResumeTiming();
      for (const Command& command : played.commands)
        benchmark::DoNotOptimize(screening.play(command));
      turns += played.turns;
    }
  }
  state.counters["turns"] = {turns, benchmark::Counter::kAvgIterations};
  state.counters["turns_per_second"] = {turns, benchmark::Counter::kIsRate};
  state.counters["floors"] = static_cast<double>(floors.size());
}

// Every depth at which the house can stand, with the tries that fail their checks.
void make_floor(benchmark::State& state, GuildHouse house) {
  constexpr int kSeeds = 10;
  constexpr int kLast = kFloorsPerHouse * kHousesPerRun;
  const bool is_last_house = house == GuildHouse::Chandlery;
  const int shallowest = is_last_house ? kLast - kFloorsPerHouse + 1 : 1;
  const int deepest = is_last_house ? kLast : kLast - kFloorsPerHouse;
  const Ruleset& rules = heist::heist_rules();
  while (state.KeepRunningBatch(kSeeds * (deepest - shallowest + 1))) {
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
      for (int depth = shallowest; depth <= deepest; ++depth)
        benchmark::DoNotOptimize(heist::build_floor(rules, seed, depth, house));
    }
  }
}

BENCHMARK_CAPTURE(roused, letters, Size{80, 24}, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(roused, tiles, Size{106, 27}, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(make_floor, toll_house, GuildHouse::TollHouse)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(make_floor, mill, GuildHouse::Mill)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(make_floor, belfry, GuildHouse::Belfry)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(make_floor, ossuary, GuildHouse::Ossuary)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(make_floor, chandlery, GuildHouse::Chandlery)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace rl
