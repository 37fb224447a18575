#pragma once

#include <optional>

#include "bots/heist/scene.hpp"

namespace rl::thief {

using Choice = std::optional<Command>;  // None if the habit has nothing to say.
using Habit = Choice (*)(const Scene& now);

// chores.cpp
Choice decline(const Scene& now);
Choice haggle(const Scene& now);
Choice leave_by_stairs(const Scene& now);
Choice snatch_prize(const Scene& now);
Choice eat_if_hurt(const Scene& now);
Choice keep_lit(const Scene& now);
Choice tend_light(const Scene& now);
Choice press_on(const Scene& now);

// sneaking.cpp
Choice rob_or_fell(const Scene& now);
Choice keep_out_of_sight(const Scene& now);

// chases.cpp
Choice hit_back(const Scene& now);
Choice force_a_way(const Scene& now);
Choice dodge_heavy_blow(const Scene& now);
Choice end_standoff(const Scene& now);
Choice break_away(const Scene& now);

// A move into a cell beside the hero, or a blow at whoever is there.
Choice step_to(const Scene& now, Pos cell);

// The free cell beside the hero with the least risk, and of those the nearest to the route ahead.
std::optional<Pos> safest_step(const Scene& now);

// Where the hero would be after pressing on. A blow or a lock keeps the hero in place.
Pos end_of_next_move(const Scene& now);

}  // namespace rl::thief
