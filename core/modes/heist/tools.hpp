#pragma once

#include <optional>

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Using and throwing what is in the pack. A tool that does more than its figures say is a Device.
namespace rl::heist {

// Each gives nothing for an item that any game would deal with as well.
std::optional<Cost> use_tool(Game& game, Use command);
std::optional<Cost> throw_item(Game& game, const Throw& command);

}  // namespace rl::heist
