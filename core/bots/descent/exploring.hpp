#pragma once

#include "bots/descent/habits.hpp"
#include "bots/descent/route_planner.hpp"

namespace rl {

inline constexpr int kShortDetour = 12;

// Towards the nearest loot, or place with at least `least_unseen` unseen cells around it. With 0 it
// leaves nothing out, whatever lives there.
Choice explore(const Situation& now, Terms terms, int least_unseen);

// For a secret door, when there is nowhere else to go.
Choice search_walls(const Situation& now);

}  // namespace rl
