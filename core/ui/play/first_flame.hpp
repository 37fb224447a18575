#pragma once

#include <optional>

#include "protocol/view.hpp"
#include "ui/themes/theme.hpp"

// The light of the First Flame: white at its heart, with golden rays and rising sparks.
namespace rl::ui {

// Where it is, if it is carried or in sight.
std::optional<Pos> place_of_first_flame(const PlayerView& view);

// `under`, in that light. `offset` is from the Flame, which reaches about `reach` cells.
Color in_first_light(Color under, Pos offset, int reach, int turn, const Theme& theme);

bool is_mote_of_first_flame(Pos cell, Pos flame, int turn);

Color heart_of_first_flame(const Theme& theme);

}  // namespace rl::ui
