#pragma once

#include <string>

#include "protocol/run_list.hpp"

namespace rl::ui {

// A heist as it is shared. Each floor left is a moon, which waxes with each of its three ratings.
// In ASCII it is their number.
std::string heist_line(const RunSummary& run, bool ascii);

}  // namespace rl::ui
