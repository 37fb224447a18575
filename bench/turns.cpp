// Turns a second, over the careful bot's games. Making each level on the way is included.

#include <benchmark/benchmark.h>

#include "app/replay.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "games.hpp"
#include "modes/classics.hpp"
#include "records/command_log.hpp"
#include "screening.hpp"

namespace rl {
namespace {

template <class Replay>
void count_turns(benchmark::State& state, Replay replay) {
  const std::vector<Playthrough>& games = careful_games();
  double turns = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Playthrough& played : games) {
      replay(played);
      turns += played.turns;
    }
  }
  state.counters["turns"] = {turns, benchmark::Counter::kAvgIterations};
  state.counters["turns_per_second"] = {turns, benchmark::Counter::kIsRate};
  state.counters["games"] = static_cast<double>(games.size());
  state.counters["deepest"] = games.front().deepest;
}

void rules(benchmark::State& state) {
  count_turns(state, [](const Playthrough& played) {
    Game game = played.start;
    for (const Command& command : played.commands) benchmark::DoNotOptimize(step(game, command));
  });
}

void rules_and_view(benchmark::State& state) {
  count_turns(state, [](const Playthrough& played) {
    Session session = Session::resume(played.start, {});
    for (const Command& command : played.commands) session.play(command);
  });
}

void to_bytes(benchmark::State& state, Size window) {
  count_turns(state, [&](const Playthrough& played) {
    Screening screening(played.start, window);
    for (const Command& command : played.commands)
      benchmark::DoNotOptimize(screening.play(command));
  });
}

// The deepest game as lines of JSON, in and out. bench/wasm.js does the same in WebAssembly.
void headless(benchmark::State& state) {
  const Playthrough& played = careful_games().front();
  std::vector<std::string> lines;
  for (const Command& command : played.commands) lines.push_back(command_to_json(command));
  for ([[maybe_unused]] const auto iteration : state) {
    Session session = Session::resume(played.start, {});
    for (const std::string& line : lines) benchmark::DoNotOptimize(session.reply_to(line));
  }
}

void recording(benchmark::State& state) {
  const Playthrough& played = careful_games().front();
  Transcript run{.summary = {.mode = "descent", .seed = played.start.seed},
                 .rules = kClassicVersion};
  for (const Command& command : played.commands) append_command(run.log, command);
  for ([[maybe_unused]] const auto iteration : state) {
    if (!make_recording(run)) return state.SkipWithError("it could not be made");
  }
  state.counters["turns"] = played.turns;
}

BENCHMARK(rules)->Unit(benchmark::kMillisecond);
BENCHMARK(rules_and_view)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(to_bytes, 80x24, Size{80, 24})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(to_bytes, 120x40, Size{120, 40})->Unit(benchmark::kMillisecond);
BENCHMARK(headless)->Unit(benchmark::kMillisecond);
BENCHMARK(recording)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace rl
