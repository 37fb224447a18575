#pragma once

#include "protocol/view.hpp"

namespace rl::ui {

// A finger is wider than a cell. This is the cell tapped, or a neighbour that was likelier meant.
// It only ever changes where a walk ends: a step, a blow and a theft are never guessed at.
Pos meant_by_tap(Pos cell, const PlayerView& view);

}  // namespace rl::ui
