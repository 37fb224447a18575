// What saving and loading cost, early and late in a long run. The argument is the turn.

#include <benchmark/benchmark.h>
#include <map>

#include "app/app.hpp"
#include "app/run_store.hpp"
#include "base/text.hpp"
#include "cli/environment.hpp"
#include "storage/file_storage.hpp"

namespace rl {
namespace {

const GameOptions kRun = {.mode = "descent", .seed = "42"};
constexpr int kTurnsPerLevel = 800;

// An invulnerable wizard who walks about, and goes a level deeper every so often.
Command next_command(const Session& session, Rng& rng) {
  const Game& game = session.game();
  if (session.view().question) return Answer{false};
  const int depth = 1 + game.turn / kTurnsPerLevel;
  if (game.depth < depth) return Warp{depth};
  if (rng.one_in(10)) return Wait{};
  return Move{rng.pick(kAllDirs)};
}

MemoryStorage played_until(int turn) {
  MemoryStorage storage;
  RunStore runs(storage, 1, true);
  Result<Session> session = runs.open(kRun, RunStore::Unseeded::StartAfresh);
  session->play(ToggleInvulnerable{});
  runs.note(*session);
  for (Rng rng{1}; session->game().turn < turn && !session->view().ending;) {
    session->play(next_command(*session, rng));
    runs.note(*session);
    // Saving less often than the game does stores the same, and is quicker to prepare.
    if (session->commands_played() % 50 == 0) runs.save(*session, "Wren");
  }
  runs.save(*session, "Wren");
  runs.close();
  return storage;
}

void copy_run(const benchmark::State& state, Storage& to) {
  static std::map<int, MemoryStorage> runs;
  const int turn = static_cast<int>(state.range(0));
  if (!runs.contains(turn)) runs.emplace(turn, played_until(turn));
  MemoryStorage& from = runs.at(turn);
  for (const std::string& name : from.list()) to.write(name, *from.read(name));
}

// From nothing to the first frame.
void load(benchmark::State& state, Storage& storage) {
  const AppOptions options{.game = kRun, .wizard = true, .storage = &storage};
  for ([[maybe_unused]] const auto iteration : state)
    benchmark::DoNotOptimize(App::start(options, {80, 24})->take_output());
}

// The same action is noted again and again, so that the game stays at its turn.
void autosave(benchmark::State& state, Storage& storage) {
  RunStore runs(storage, 1, true);
  const Result<Session> session = runs.open(kRun, RunStore::Unseeded::StartAfresh);
  for ([[maybe_unused]] const auto iteration : state) {
    runs.note(*session);
    if (runs.save(*session, "Wren")) return state.SkipWithError("the save failed");
  }
}

using Measure = void (*)(benchmark::State&, Storage&);

void measure_on(Storage& storage, benchmark::State& state, Measure measure) {
  copy_run(state, storage);
  const int turn =
      RunStore(storage, 1, true).open(kRun, RunStore::Unseeded::StartAfresh)->game().turn;
  if (turn < state.range(0)) return state.SkipWithError("the run did not last that long");
  measure(state, storage);
}

void in_memory(benchmark::State& state, Measure measure) {
  MemoryStorage storage;
  measure_on(storage, state, measure);
}

void on_disk(benchmark::State& state, Measure measure) {
  const native::Path folder =
      std::filesystem::temp_directory_path() / ("rushlight-" + hex_of(native::fresh_entropy()));
  native::FileStorage storage(folder);
  measure_on(storage, state, measure);
  std::filesystem::remove_all(folder);
}

void early_and_late(benchmark::internal::Benchmark* family) {
  family->Arg(200)->Arg(20'000)->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(on_disk, load, load)->Apply(early_and_late);
BENCHMARK_CAPTURE(on_disk, autosave, autosave)->Apply(early_and_late);
BENCHMARK_CAPTURE(in_memory, autosave, autosave)->Apply(early_and_late);

}  // namespace
}  // namespace rl
