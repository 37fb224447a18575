// Takes Google Benchmark's arguments, or else --print-game or --print-heist, for the measures made
// from outside.

#include <benchmark/benchmark.h>
#include <iostream>
#include <string_view>

#include "games.hpp"

namespace {

// Its seed, and then its commands as lines of headless play.
void print_game(const rl::Playthrough& played) {
  std::cout << played.start.seed << '\n';
  for (const rl::Command& command : played.commands)
    std::cout << rl::command_to_json(command) << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const std::string_view only = argc == 2 ? argv[1] : "";
  if (only == "--print-game" || only == "--print-heist") {
    print_game(only == "--print-game" ? rl::careful_games().front() : rl::careful_heist());
    return 0;
  }
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", RUSHLIGHT_COMPILER);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
