#pragma once

#include "app/app.hpp"
#include "streams.hpp"

namespace rl::native {

// Runs the game in the terminal until the player leaves or the terminal closes.
Exit play_in_terminal(const AppOptions& options);

}  // namespace rl::native
