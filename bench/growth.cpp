// Whether a turn costs more as a game grows long, or faster than its level grows large.

#include <benchmark/benchmark.h>
#include <ctime>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/text.hpp"
#include "content/levels/dungeon.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/step.hpp"
#include "engine/view/map_dump.hpp"
#include "modes/classics.hpp"
#include "roamer.hpp"
#include "screening.hpp"

namespace rl {
namespace {

constexpr int kMiddleDepth = 13;
constexpr int kLongGame = 200'000;
constexpr int kStretch = 40'000;
constexpr int kTurnsOnDrawnLevel = 3'000;

// 0 where the C library does not tell.
double bytes_in_use() {
#ifdef __GLIBC__
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
  return 0;
#endif
}

Game with_champion(Game game) {
  game.hero.invulnerable = true;
  game.hero.level = kMiddleDepth;
  return game;
}

// One replay of a game, whose time and memory are told apart from another's.
class Replay {
 public:
  explicit Replay(const Playthrough& played)
      : bytes_(-bytes_in_use()), screening_(played.start), command_(played.commands.begin()) {
    bytes_ += bytes_in_use();
  }

  // Returns the CPU seconds that it took.
  double play_to(int turn) {
    bytes_ -= bytes_in_use();
    const std::clock_t began = std::clock();
    while (screening_.turn() < turn) screening_.play(*command_++);
    const std::clock_t ticks = std::clock() - began;
    bytes_ += bytes_in_use();
    return static_cast<double>(ticks) / CLOCKS_PER_SEC;
  }

  double bytes() const { return bytes_; }

 private:
  double bytes_;
  Screening screening_;
  std::vector<Command>::const_iterator command_;
};

// The first and the last stretch of one long game are played by turns, so that a machine whose
// speed drifts treats them alike.
void long_game(benchmark::State& state) {
  constexpr int kTurnsAtATime = 1000;
  Game start = with_champion(new_game(descent_rules(), 1));
  enter_level(start, kMiddleDepth);
  start.level.traps.clear();  // A trapdoor would change the level between the stretches.
  const Playthrough played = roam(start, kLongGame);
  if (played.turns < kLongGame) return state.SkipWithError("the game ended early");

  for ([[maybe_unused]] const auto iteration : state) {
    Replay first(played);
    Replay last(played);
    last.play_to(kLongGame - kStretch);
    for (int turn = kTurnsAtATime; turn <= kStretch; turn += kTurnsAtATime) {
      state.counters["first_seconds_per_turn"] += first.play_to(turn) / kStretch;
      state.counters["last_seconds_per_turn"] +=
          last.play_to(kLongGame - kStretch + turn) / kStretch;
    }
    state.counters["first_bytes"] = first.bytes();
    state.counters["last_bytes"] = last.bytes();
  }
}

// A level of the dungeon as a level file, with its monsters and no way out.
std::vector<std::string> tile_of(const Level& level) {
  const std::string plan = map_dump_of(level);
  std::vector<std::string> rows;
  for (const std::string_view row : split(plan, '\n')) {
    if (!row.empty()) rows.emplace_back(row);
  }
  for (const Pos cell : level.terrain.bounds()) {
    char& symbol = rows[cell.y][cell.x];
    const Monster* monster = monster_at(level, cell);
    if (std::string_view("@>SX").find(symbol) != std::string_view::npos) symbol = '.';
    if (monster != nullptr) symbol = monster->kind->glyph.symbol;
  }
  return rows;
}

// Copies of that, two across if there are several, joined by passages through each one's start.
std::string tiled_level(int copies) {
  const Level level = descent_rules().level_at(1, kMiddleDepth);
  std::vector<std::string> tile = tile_of(level);
  for (const Pos cell : level.terrain.bounds()) {
    char& symbol = tile[cell.y][cell.x];
    if (symbol == '#' && (cell.x == level.start.x || cell.y == level.start.y)) symbol = '.';
  }
  const int across = std::min(copies, 2);
  std::string text;
  for (int down = 0; down < copies / across; ++down) {
    for (const std::string& row : tile) text += (across == 1 ? row : row + row) + '\n';
  }
  text[level.start.y * (across * level.terrain.width() + 1) + level.start.x] = '@';
  return text;
}

// The argument is how many times the usual size it is, in both cells and monsters.
void drawn_level(benchmark::State& state) {
  const Result<Session> session =
      Session::start({.seed = "1", .level = tiled_level(static_cast<int>(state.range(0)))});
  if (!session) return state.SkipWithError("the level file was refused");
  const Playthrough played = roam(with_champion(session->game()), kTurnsOnDrawnLevel);
  while (state.KeepRunningBatch(played.turns)) {
    const double bytes_before = bytes_in_use();
    Screening screening(played.start);
    for (const Command& command : played.commands) screening.play(command);
    state.counters["bytes"] = bytes_in_use() - bytes_before;
  }
  state.counters["monsters"] = static_cast<double>(played.start.level.monsters.size());
}

BENCHMARK(long_game)->Iterations(1)->Repetitions(1)->Unit(benchmark::kMillisecond);
BENCHMARK(drawn_level)->Arg(1)->Arg(10)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace rl
