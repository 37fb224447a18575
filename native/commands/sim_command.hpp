#pragma once

#include "cli/streams.hpp"
#include "commands/simulation.hpp"

namespace rl::native {

// `rushlight sim`. If standard error is a terminal, it shows a progress bar meanwhile.
Exit print_simulation(const Simulation& simulation, bool as_json);

}  // namespace rl::native
