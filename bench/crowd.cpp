// The largest level that a file may hold, with all the monsters it may have and something on every
// cell.
#include <benchmark/benchmark.h>

#include <string>

#include "app/run_store.hpp"
#include "engine/state/game.hpp"
#include "engine/state/snapshot.hpp"
#include "screening.hpp"

namespace rl {
namespace {

constexpr int kSide = 256;
constexpr int kTurnsInTheCrowd = 100;

struct Crowd {
  std::string_view header;
  std::string_view monsters = "x";  // Each symbol is as likely as the others.
  std::string_view ground = "$";
  std::string_view stops;  // Each of these is drawn once.
  bool explored = false;   // The hero remembers all of it.
};

constexpr Crowd kHoarders{.header = "x: orc, hoard, wandering"};
constexpr Crowd kExplored{.header = kHoarders.header, .explored = true};
constexpr Crowd kAngered{.header = "x: orc, hoard, angered"};
constexpr Crowd kUnderHoardsRules{.header = "mode: hoard\nx: orc, angered"};
constexpr Crowd kPacks{.header = "x: emu, angered"};
constexpr Crowd kWalledIn{.header = kHoarders.header, .ground = "$$$$##"};
constexpr Crowd kBestiary{.header = "1: long sword\n2: potion of healing\n3: wand of fire",
                          .monsters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                          .ground = "$123"};
constexpr Crowd kCluttered{
    .header = "x: orc, hoard, angered\n$: 10 gold, bear trap, found, sign Mind your step.",
    .explored = true};
constexpr Crowd kPatrols{.header =
                             "x: orc, route 1 2 3\ny: orc, route 4 5 6\nz: orc, route 7 8 9\n"
                             "u: orc, route a b\nv: orc, route c d\nw: orc, route e f\nr: orc, "
                             "route g h\ns: orc, route i j\n"
                             "t: orc, route k l\nq: orc, route m n",
                         .monsters = "xyzuvwrstq",
                         .stops = "123456789abcdefghijklmn"};
constexpr Crowd kGassed{.header = "x: orc, angered, 9999 hp\n$: 10 gold, poison gas trap"};

std::string level_file_of(const Crowd& crowd) {
  Rng rng{1};
  std::string cells;
  while (cells.size() < kMostMonsters) cells += rng.pick(crowd.monsters);
  cells += crowd.stops;
  while (cells.size() < kSide * kSide - 1) cells += rng.pick(crowd.ground);
  rng.shuffle(cells);
  cells.insert(kSide * (kSide + 1) / 2, "@");
  std::string text = std::string(crowd.header) + "\n\n";
  for (std::size_t row = 0; row < kSide; ++row) text += cells.substr(row * kSide, kSide) + '\n';
  return text;
}

Result<Game> game_in(const Crowd& crowd) {
  const Result<Session> session = Session::start({.seed = "1", .level = level_file_of(crowd)});
  if (!session) return failure(session.error());
  Game game = session->game();
  game.hero.invulnerable = true;
  if (crowd.explored) {
    game.memory.map = game.level.terrain;
    game.memory.items = game.level.items.all();
  }
  return game;
}

// The hero keeps to a heading for a few steps.
void play_in_the_crowd(Screening& screening) {
  Rng rng{1};
  Dir heading = Dir::East;
  for (int turn = 0; turn < kTurnsInTheCrowd; ++turn) {
    if (rng.one_in(6)) heading = rng.pick(kAllDirs);
    screening.play(screening.game().question ? Command(Answer{false}) : Move{heading});
  }
}

void crowd_turn(benchmark::State& state, const Crowd& crowd) {
  const Result<Game> game = game_in(crowd);
  if (!game) return state.SkipWithError(game.error().message.c_str());
  while (state.KeepRunningBatch(kTurnsInTheCrowd)) {
    state.PauseTiming();
    Screening screening(*game, {120, 40});
    state.ResumeTiming();
    play_in_the_crowd(screening);
    state.PauseTiming();
    state.SetLabel(hash_of(screening.game()));  // A faster build must play the same game.
    state.ResumeTiming();
  }
}

void crowd_save(benchmark::State& state, const Crowd& crowd) {
  const Result<Game> game = game_in(crowd);
  if (!game) return state.SkipWithError(game.error().message.c_str());
  Screening screening(*game);
  play_in_the_crowd(screening);
  MemoryStorage storage;
  RunStore runs(storage, 1, false);
  if (!runs.open({.seed = "1", .level = level_file_of(crowd)}, RunStore::Unseeded::StartAfresh))
    return state.SkipWithError("the run did not open");
  const Session session = Session::resume(screening.game(), {});
  for ([[maybe_unused]] const auto iteration : state) {
    runs.note(session);
    if (runs.save(session, "Wren")) return state.SkipWithError("the save failed");
  }
  for (const std::string& name : storage.list()) {
    if (name.ends_with(".save0.json"))
      state.counters["bytes"] = static_cast<double>(storage.read(name)->size());
  }
}

void in_milliseconds(benchmark::internal::Benchmark* family) {
  family->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(crowd_turn, hoarders, kHoarders)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, explored, kExplored)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, angered, kAngered)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, hoards_rules, kUnderHoardsRules)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, packs, kPacks)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, walled_in, kWalledIn)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, bestiary, kBestiary)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, cluttered, kCluttered)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, patrols, kPatrols)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_turn, gassed, kGassed)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_save, hoarders, kHoarders)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_save, bestiary, kBestiary)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(crowd_save, cluttered, kCluttered)->Apply(in_milliseconds);

}  // namespace
}  // namespace rl
