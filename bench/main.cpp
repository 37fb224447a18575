// Takes Google Benchmark's arguments, or else --print-game, for the measures made from outside.

#include <benchmark/benchmark.h>
#include <iostream>
#include <string_view>

#include "games.hpp"

namespace {

// Its seed, and then its commands as lines of headless play.
void print_deepest_game() {
  const rl::Playthrough& played = rl::careful_games().front();
  std::cout << played.start.seed << '\n';
  for (const rl::Command& command : played.commands)
    std::cout << rl::command_to_json(command) << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc == 2 && std::string_view(argv[1]) == "--print-game") {
    print_deepest_game();
    return 0;
  }
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", RUSHLIGHT_COMPILER);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
