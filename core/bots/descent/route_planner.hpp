#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "bots/descent/situation.hpp"

// Dijkstra's search over the hero's map. Unlike travel, it weighs hazards and can go through rock.
namespace rl {

struct Terms {
  int rock = 0;               // The most cells of it that may be phased through.
  bool by_guesswork = false;  // Takes unseen cells to be open.
  int most_cost = 10'000;
  bool fighting_through = false;  // May begin with a blow at whatever is in the way.
};

// What ending at a cell adds to the cost of getting there in so many steps. Empty if it is no goal.
using Appeal = std::function<std::optional<int>(Pos cell, int steps)>;

using Way = std::vector<Pos>;  // From the goal back to the first step.

std::optional<Way> find_way(const Situation& now, Terms terms, const Appeal& appeal);
std::optional<Way> find_nearest(const Situation& now, Terms terms,
                                const std::function<bool(Pos cell)>& is_goal);
std::optional<Way> find_way_to(const Situation& now, Terms terms, Pos goal);

// The first step. The rest is remembered as the course.
std::optional<Command> set_out(const Situation& now, const std::optional<Way>& way);

Command step_to(const Situation& now, Pos cell);

// Towards the nearest dark or hidden cell.
std::optional<Command> take_cover(const Situation& now);

// How many cells of rock leave the hero at least `reserve` HP. None, if it may not phase.
int rock_affordable(const Situation& now, int reserve);

bool is_near_lair(const Situation& now, Pos cell, int range);

}  // namespace rl
