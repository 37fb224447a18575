#pragma once

#include "protocol/view.hpp"

// What a player of Hoard can work out from the map so far.
namespace rl {

// The cost of a step in hundredths of an HP, taking the unknown for rock. None if a corner is in
// the way.
std::optional<int> hoard_step_cost(const PlayerView& view, Pos from, Dir dir);

// Gold, either side of where open ground meets the unknown, or the middle of enough unseen rock to
// hide a room.
bool is_worth_a_visit(const PlayerView& view, Pos cell);

}  // namespace rl
