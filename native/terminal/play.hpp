#pragma once

#include "app/app.hpp"
#include "cli/streams.hpp"
#include "storage/file_storage.hpp"

namespace rl::native {

// Runs the game in the terminal until the player leaves or the terminal closes.
Exit play_in_terminal(AppOptions options, FileStorage& storage);

}  // namespace rl::native
