#pragma once

#include "app/session.hpp"
#include "streams.hpp"

namespace rl::native {

// Prints the first view, then one line for each line of standard input.
Exit play_headless(Session& session);

}  // namespace rl::native
