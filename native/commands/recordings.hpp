#pragma once

#include <string>

#include "app/session.hpp"
#include "cli/streams.hpp"

namespace rl::native {

// The bytes of a file, if it is a recording that can be played.
Result<std::string> load_recording(const std::string& path);

// Prints the true outcome, and fails unless it is the one claimed.
Exit verify_recording(const std::string& path);

// Headless play, of a session just started from `game`, with a recording written at its end.
Exit play_and_record(Session& session, const GameOptions& game, const std::string& path);

}  // namespace rl::native
