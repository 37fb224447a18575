#pragma once

#include <cstdint>
#include <string>

#include "protocol/bot_options.hpp"
#include "protocol/heist_terms.hpp"
#include "protocol/mode_info.hpp"

// Whole games played by a bot, for hosts that count up how they went.
namespace rl {

struct BotOutcome {
  bool won = false;
  bool stalled = false;
  int last_depth = 0;
  int deepest = 0;
  int turns = 0;
  std::string cause;  // Of death: "killed by a bat". Empty if the hero did not die.

  bool operator==(const BotOutcome&) const = default;
};

bool has_bot(const ModeInfo& mode, BotStyle style);

// `mode` must have such a bot. Any number of threads may call this at once.
BotOutcome simulate_game(const ModeInfo& mode, std::uint64_t seed, BotStyle style, Skills skills,
                         const HeistTerms& terms = {});

}  // namespace rl
