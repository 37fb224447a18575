#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/play/bearings.hpp"

// Why exploring or travel can go no further, in words.
namespace rl::ui {

// Names the first thing in the way of the walk that the hero would take on an empty level, or
// failing that on one with every door and gate open.
std::optional<std::string> what_bars_the_way(const PlayerView& view,
                                             const std::function<bool(Pos)>& wanted);

std::string all_explored(const PlayerView& view, const Bearings& bearings);

}  // namespace rl::ui
