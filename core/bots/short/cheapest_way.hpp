#pragma once

#include <functional>
#include <optional>

#include "protocol/view.hpp"

namespace rl {

struct CheapestWay {
  Dir first_step = Dir::North;
  int cost = 0;
};

// What a step costs. None if it cannot be taken.
using StepCost = std::function<std::optional<int>(Pos from, Dir dir)>;
using CellTest = std::function<bool(Pos cell)>;

// From the hero to any other wanted cell inside the outer wall. Unlike Routes, it may lead through
// rock and the unknown.
std::optional<CheapestWay> cheapest_way(const PlayerView& view, const StepCost& cost_of,
                                        const CellTest& wanted);

}  // namespace rl
