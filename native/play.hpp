#pragma once

#include "app/app.hpp"
#include "file_storage.hpp"
#include "streams.hpp"

namespace rl::native {

// Runs the game in the terminal until the player leaves or the terminal closes.
Exit play_in_terminal(AppOptions options, FileStorage& storage);

}  // namespace rl::native
