#pragma once

#include <optional>

#include "bots/heist/scene.hpp"

namespace rl::thief {

using Choice = std::optional<Command>;  // None if the habit has nothing to say.
using Habit = Choice (*)(const Scene& now);

// chores.cpp
Choice leave_by_stairs(const Scene& now);
Choice snatch_prize(const Scene& now);
Choice eat_if_hurt(const Scene& now);
Choice press_on(const Scene& now);

// shopping.cpp
Choice decline(const Scene& now);
Choice haggle(const Scene& now);

// light.cpp
Choice keep_lit(const Scene& now);
Choice tend_light(const Scene& now);

// sneaking.cpp
Choice rob(const Scene& now);
Choice fell(const Scene& now);
Choice keep_out_of_sight(const Scene& now);

// chases.cpp
Choice hit_back(const Scene& now);
Choice force_a_way(const Scene& now);
Choice dodge_heavy_blow(const Scene& now);
Choice end_standoff(const Scene& now);
Choice turn_on_hound(const Scene& now);
Choice break_away(const Scene& now);

// tricks.cpp
Choice get_gate_key(const Scene& now);
Choice throw_meat(const Scene& now, const MonsterView& hunter);
Choice play_a_trick(const Scene& now, const MonsterView& hunter);
bool can_throw_to(const Scene& now, Pos cell);

// A move into a cell beside the hero, or a blow at whoever is there.
Choice step_to(const Scene& now, Pos cell);

// The free cell beside the hero with the least risk, and of those the nearest to the route ahead.
std::optional<Pos> safest_step(const Scene& now);

// The Gloam are at the goal, and there is no light to hold them off.
bool is_driven_off(const Scene& now);

bool is_heavy_blow_coming(const Scene& now);

// The next move is a turn's work on a coffer, a lock, a bell rope or the gate.
bool is_at_work(const Scene& now);

// Where the hero would be after pressing on. A blow or a lock keeps the hero in place.
Pos end_of_next_move(const Scene& now);

}  // namespace rl::thief
