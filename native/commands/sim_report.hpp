#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "app/sim.hpp"

namespace rl::native {

// What a run of games adds up to. A game's depth is the deepest level that it reached.
struct SimReport {
  struct Deaths {
    std::string cause;
    int count = 0;
  };

  int games = 0;
  int wins = 0;
  std::int64_t turns = 0;
  int median_depth = 0;        // The lower of two middle ones.
  std::vector<int> reached;    // How many games got to each depth, from 1.
  std::vector<Deaths> deaths;  // Commonest first.
  std::vector<std::uint64_t> stalled_seeds;
};

// There must be at least one outcome, and they are in order of seed.
SimReport report_on(std::span<const BotOutcome> outcomes, std::uint64_t first_seed);

std::string report_as_text(const SimReport& report);
std::string report_as_json(const SimReport& report);

}  // namespace rl::native
