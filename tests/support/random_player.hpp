#pragma once

#include "base/random.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace rl {

// Any kind of command, mostly with arguments that fit the view and sometimes with nonsense.
Command random_command(const PlayerView& view, Rng& rng);

}  // namespace rl
