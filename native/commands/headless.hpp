#pragma once

#include "app/recordings.hpp"
#include "app/session.hpp"
#include "cli/streams.hpp"

namespace rl::native {

// Prints the first view, then one line for each line of standard input. Each command is
// noted by `recorder`, if there is one.
Exit play_headless(Session& session, Recorder* recorder = nullptr);

}  // namespace rl::native
