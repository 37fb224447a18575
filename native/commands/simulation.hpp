#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "app/sim.hpp"

namespace rl::native {

// One bot's game on each of a range of seeds.
struct Simulation {
  static constexpr int kMostGames = 1000000;
  static constexpr int kMostJobs = 256;

  const ModeInfo* mode = nullptr;  // One that a bot plays.
  BotStyle style = BotStyle::Careful;
  Skills skills;
  HeistTerms terms;
  std::uint64_t first_seed = 1;
  int games = 1;
  int jobs = 0;  // Threads. 0 for one on each core.
};

// The outcomes are in order of seed, whatever the number of jobs. `on_progress` is called after
// each game, from any of the threads but by only one at a time.
std::vector<BotOutcome> simulate(const Simulation& simulation,
                                 const std::function<void(int games_done)>& on_progress = {});

}  // namespace rl::native
