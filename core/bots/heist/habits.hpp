#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "bots/heist/scene.hpp"

namespace rl::thief {

using Choice = std::optional<Command>;  // None if the habit has nothing to say.
using Habit = Choice (*)(const Scene& now);

// chores.cpp
Choice leave_by_stairs(const Scene& now);
Choice lift_prize(const Scene& now);
Choice eat_if_hurt(const Scene& now);
Choice leave_rock(const Scene& now);
Choice press_on(const Scene& now);

// shopping.cpp
Command answer(const Scene& now);

// light.cpp
Choice keep_lit(const Scene& now);
Choice tend_light(const Scene& now);

// sneaking.cpp
Choice rob(const Scene& now);
Choice fell(const Scene& now);
Choice keep_still(const Scene& now);
Choice wait_for_din(const Scene& now);
Choice keep_out_of_sight(const Scene& now);

// chases.cpp
Choice hit_back(const Scene& now);
Choice force_a_way(const Scene& now);
Choice dodge_heavy_blow(const Scene& now);
Choice end_standoff(const Scene& now);
Choice turn_on_hound(const Scene& now);
Choice swat_pest(const Scene& now);
Choice break_away(const Scene& now);

// callings.cpp
Choice flit_past(const Scene& now);
Choice flit_along_route(const Scene& now, Risk worst);
Choice flit_clear(const Scene& now);
Choice beckon_flame(const Scene& now);

// wardens.cpp
Choice get_gate_key(const Scene& now);
bool would_cow_warden(const Scene& now);                  // With a bare rush.
const PackItemView* tool_for_a_warden(const Scene& now);  // Null if there is none.

// Each leaves anyone but the Bailiff open to be robbed. The best first.
inline constexpr std::string_view kToolsThatFloor[] = {"poppy_dart", "watchmans_cloak", "grapnel"};

// tricks.cpp
Choice eat_through(const Scene& now);
Choice use_on(const Scene& now, std::string_view tool, Pos cell);
Choice offer_bribe(const Scene& now, const MonsterView& monster);
Choice throw_meat(const Scene& now, const MonsterView& hunter);
Choice play_a_trick(const Scene& now, const MonsterView& hunter);
bool can_throw_to(const Scene& now, Pos cell);

// A move into a cell beside the hero, or a blow at whoever is there.
Choice step_to(const Scene& now, Pos cell);

// How bad a cell is to end a move in, and then how far it is from the route ahead.
using Rank = std::array<int, 5>;
Rank rank_of_refuge(const Scene& now, Pos cell);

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
