#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/command.hpp"

// A run's commands as compact text: a move or a wait is its digit on a keypad, and any other
// command is its JSON and a newline. So one log is the start of another exactly when its text is.
namespace rl {

void append_command(std::string& log, const Command& command);
Result<std::vector<Command>> commands_in(std::string_view log);

}  // namespace rl
