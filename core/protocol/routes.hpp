#pragma once

#include <optional>
#include <vector>

#include "base/flood.hpp"
#include "protocol/view.hpp"

// Finding the way by the hero's own map, for travel, exploring and the bots.
namespace rl {

// A known trap, fire or gas, or a chasm.
bool is_known_hazard(const PlayerView& view, Pos cell);

// In a heist, watched or threatened.
bool is_marked(const PlayerView& view, Pos cell);

// Open ground beside a cell that has not been seen. Standing there shows it, unless blind.
bool borders_unknown(const PlayerView& view, Pos cell);

// Every shortest walk from the hero that meets no known hazard. A walk may end at a monster in
// sight, but does not go through one.
class Routes {
 public:
  explicit Routes(const PlayerView& view, std::span<const Pos> also_avoid = {});

  // The same, except in a heist. There a walk keeps out of marked cells, and goes a little out of
  // its way for quiet ground. The hero knows the walls, so it takes the unknown for floor.
  static Routes stealthy(const PlayerView& view, std::span<const Pos> also_avoid = {});

  int steps_to(Pos cell) const { return steps_.value_or(cell, kUnreached); }
  bool reaches(Pos cell) const { return steps_to(cell) != kUnreached; }

  // From the first step to `goal` itself. Empty if it is out of reach, or underfoot.
  std::vector<Pos> path_to(Pos goal) const;
  std::optional<Dir> first_step_to(Pos goal) const;

  // Other than the hero's own cell.
  template <class Wanted>
  std::optional<Pos> nearest(Wanted wanted) const {
    for (std::size_t i = 1; i < reached_.size(); ++i) {
      if (wanted(reached_[i])) return reached_[i];
    }
    return std::nullopt;
  }

 private:
  Routes() = default;

  Distances steps_;
  Grid<Dir> arrivals_;        // The step that led to each cell.
  std::vector<Pos> reached_;  // Nearest first.
};

// The steps to `cell` for working what is there: a walk to its side, and then the step
// into it. A crate is pushed only straight, and only a lever is reached past a corner. Empty if
// there is no such walk.
std::vector<Pos> path_into(Pos cell, const PlayerView& view, const Routes& routes);

// From the hero, through rock and the unknown, but through nothing that is warded.
Distances steps_by_phasing(const PlayerView& view);

}  // namespace rl
