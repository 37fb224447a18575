#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/bot_game.hpp"

namespace rl {

struct Curve {
  std::string label;
  std::vector<BotOutcome> outcomes;
};

// An SVG picture of the share of games that reach each depth, and then daylight. The first two
// curves are drawn heavily.
std::string survival_chart(std::span<const Curve> curves, int deepest);

}  // namespace rl
