#pragma once

#include <string>

#include "engine/state/level.hpp"

namespace rl {

// The level with nothing hidden, as `rushlight map` prints it.
std::string map_dump_of(const Level& level);

}  // namespace rl
