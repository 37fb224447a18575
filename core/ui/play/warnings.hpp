#pragma once

#include <optional>
#include <string>

#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace rl::ui {

// A warning, if the hero can tell that the command is likely to end badly.
std::optional<std::string> warning_about(const Command& command, const PlayerView& view);

}  // namespace rl::ui
