#pragma once

#include "app/app.hpp"
#include "cli/streams.hpp"
#include "storage/file_storage.hpp"
#include "terminal/watched_file.hpp"

namespace rl::native {

// Runs the game in the terminal until the player leaves or the terminal closes.
// The error is why the game could not start, which the caller is to tell. Each save of `draft`,
// if there is one, is passed to the game.
Result<Exit> play_in_terminal(AppOptions options, FileStorage& storage,
                              WatchedFile* draft = nullptr);

}  // namespace rl::native
