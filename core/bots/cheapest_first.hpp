#pragma once

#include <climits>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "base/grid.hpp"

namespace rl {

// Dijkstra's algorithm, with the caller in charge of the loop: take the next cell, and offer the
// steps that lead on from it.
class CheapestFirst {
 public:
  CheapestFirst(Size size, Pos start) : start_(start), ways_(size) { ways_[start].cost = 0; }

  int cost_of(Pos cell) const { return ways_[cell].cost; }

  // False if a way as cheap is known already.
  bool offer(Pos from, Dir dir, int step_cost) {
    const Pos to = from + dir;
    const int cost = cost_of(from) + step_cost;
    if (cost >= cost_of(to)) return false;
    ways_[to] = {cost, dir};
    open_.emplace(cost, ways_.index_of(to));
    return true;
  }

  // The cheapest cell offered and not yet taken.
  std::optional<Pos> next() {
    while (!open_.empty()) {
      const auto [cost, index] = open_.top();
      open_.pop();
      if (cost == ways_[index].cost) return Pos{index % ways_.width(), index / ways_.width()};
    }
    return std::nullopt;
  }

  // From the goal back to the first step.
  std::vector<Pos> way_back_from(Pos goal) const {
    std::vector<Pos> way;
    for (Pos cell = goal; cell != start_; cell = cell + opposite(ways_[cell].arrival))
      way.push_back(cell);
    return way;
  }

 private:
  struct Arrival {
    int cost = INT_MAX;
    Dir arrival = Dir::North;
  };
  // Ties go by position, so every standard library finds the same way.
  using CostAndIndex = std::pair<int, int>;

  Pos start_;
  Grid<Arrival> ways_;
  std::priority_queue<CostAndIndex, std::vector<CostAndIndex>, std::greater<>> open_;
};

}  // namespace rl
