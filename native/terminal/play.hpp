#pragma once

#include "app/app.hpp"
#include "cli/streams.hpp"
#include "storage/file_storage.hpp"

namespace rl::native {

// Runs the game in the terminal until the player leaves or the terminal closes.
// The error is why the game could not start, which the caller is to tell.
Result<Exit> play_in_terminal(AppOptions options, FileStorage& storage);

}  // namespace rl::native
