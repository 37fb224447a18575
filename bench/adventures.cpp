// What it costs to read an adventure and begin it, or to refuse one.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <string>

#include "app/session.hpp"
#include "base/random.hpp"
#include "content/level_file/limits.hpp"

namespace rl {
namespace {

// Two monsters, an item, a person and a talk, all named after `number`.
std::string cast_of(int number) {
  return fmt::format(R"(
== monster: warden {0} ==
like: hobgoblin
hp: 9
says: Who walks in my light?

== monster: hound {0} ==
like: emu
attacks: 2d3

== item: token {0} ==
like: key

== person: keeper {0} ==
says: The way on is barred.
choice: Take this for your trouble.
then: take 10 gold, give token {0}, set paid {0}
choice: Tell me more.
then: talk tale {0}

== talk: tale {0} ==
says: It was not always so dark here.
)",
                     number);
}

std::string picture_with(std::string_view symbols, Rng& rng) {
  constexpr std::size_t kAcross = 76;
  constexpr std::size_t kDown = 22;
  std::string cells(symbols);
  while (cells.size() < kAcross * kDown) cells += rng.pick(std::string_view("......,,~##"));
  rng.shuffle(cells);
  const std::string wall = std::string(kAcross + 2, '#') + '\n';
  std::string picture = wall;
  for (std::size_t row = 0; row < kDown; ++row)
    picture += '#' + cells.substr(row * kAcross, kAcross) + "#\n";
  return picture + wall;
}

// A legend, a dozen rules and a picture of 78 by 24.
std::string level_of(int number, int cast, Rng& rng) {
  return fmt::format(R"(
== level: Hall {0} ==
w: warden {1}, guard, carries token {1}
h: hound {1}, wandering
k: keeper {1}
d: door, locked by token {1}
!: potion of healing
1: sign Mind the gap.
when: arrive
then: say It is cold.
whenever: pull l
then: toggle g
when: enter a
if: has token {1}
then: open g
when: kill w
then: set won {0}
when: set won {0}
then: light
when: take token {1}
then: anger h
when: unlock d
then: spawn bat at a
when: press b
then: open g
when: release b
then: close g
when: turn 50
if: not paid {1}
then: darken
when: seen
then: count alarms
when: wound w to 3 hp
then: say It reels.
{2})",
                     number, cast, picture_with("@>wwhhhhkd!!1$$$$lgab", rng));
}

// It has a new cast for every ten levels.
std::string adventure_of(int levels) {
  Rng rng{1};
  std::string text = "title: The Long Way\nintro: The lamp has gone out.\npack: long sword\n";
  for (int level = 0; level < levels; ++level) {
    if (level % 10 == 0) text += cast_of(level / 10);
    text += level_of(level, level / 10, rng);
  }
  return text;
}

std::string copies_of(std::size_t count, fmt::format_string<std::size_t&> pattern) {
  std::string text;
  for (std::size_t number = 0; number < count; ++number) text += fmt::format(pattern, number);
  return text;
}

std::string small_levels(std::size_t count) {
  return copies_of(count, "== level: Hall {} ==\n#@.a.>#\nwhen: enter a\nthen: say Hush.\n");
}

// Each monster is like the one before.
std::string many_kinds(std::size_t count) {
  std::string text = small_levels(1) + "== monster: beast 0 ==\nlike: orc\n";
  for (std::size_t number = 1; number < count; ++number)
    text += fmt::format("== monster: beast {} ==\nlike: beast {}\n", number, number - 1);
  return text;
}

std::string many_rules(std::size_t count) {
  return copies_of(count - 1, "when: arrive\nif: not met {0}\nthen: set met {0}\n") +
         small_levels(1);
}

// Each misspelt name is a near miss of very many.
std::string many_mistakes(std::size_t count) {
  return copies_of(count - 1, "when: arrive\nthen: spawn baest {}\n") +
         many_kinds(level_file::kMostKinds);
}

void read_text(benchmark::State& state, const std::string& text, bool is_sound) {
  const GameOptions options{.seed = "1", .level = text};
  for ([[maybe_unused]] const auto iteration : state) {
    const Result<Session> session = Session::start(options);
    if (session.has_value() != is_sound)
      return state.SkipWithError(session ? "it was accepted" : session.error().message.c_str());
  }
  state.counters["bytes"] = static_cast<double>(text.size());
}

// The argument is the number of levels. A file has room for just under 400 of these.
void adventure_load(benchmark::State& state) {
  read_text(state, adventure_of(static_cast<int>(state.range(0))), true);
}

using Writer = std::string (*)(std::size_t count);

// The argument is how many it has of whatever `write` writes.
void adventure_full(benchmark::State& state, Writer write) {
  read_text(state, write(static_cast<std::size_t>(state.range(0))), true);
}

void adventure_refusal(benchmark::State& state, Writer write) {
  read_text(state, write(static_cast<std::size_t>(state.range(0))), false);
}

template <std::size_t kMost>
void a_tenth_and_all(benchmark::internal::Benchmark* family) {
  family->Arg(kMost / 10)->Arg(kMost)->Unit(benchmark::kMillisecond);
}

using level_file::kMostKinds;
using level_file::kMostLevels;
using level_file::kMostRules;

BENCHMARK(adventure_load)->Arg(50)->Arg(390)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(adventure_full, levels, small_levels)->Apply(a_tenth_and_all<kMostLevels>);
BENCHMARK_CAPTURE(adventure_full, kinds, many_kinds)->Apply(a_tenth_and_all<kMostKinds>);
BENCHMARK_CAPTURE(adventure_full, rules, many_rules)->Apply(a_tenth_and_all<kMostRules>);
BENCHMARK_CAPTURE(adventure_refusal, mistakes, many_mistakes)->Apply(a_tenth_and_all<kMostRules>);
// As many as fit in a file, and then too many bytes.
BENCHMARK_CAPTURE(adventure_refusal, levels, small_levels)
    ->Arg(17'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(adventure_refusal, kinds, many_kinds)->Arg(22'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(adventure_refusal, rules, many_rules)->Arg(20'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace rl
