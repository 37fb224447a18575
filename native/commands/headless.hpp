#pragma once

#include "app/session.hpp"
#include "cli/streams.hpp"

namespace rl::native {

// Prints the first view, then one line for each line of standard input. Each command is
// added to `log`, if there is one.
Exit play_headless(Session& session, std::string* log = nullptr);

}  // namespace rl::native
