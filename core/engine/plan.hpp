#pragma once

#include <string>

#include "engine/level.hpp"

namespace rl {

// The level with nothing hidden, as `rushlight map` prints it.
std::string plan_of(const Level& level);

}  // namespace rl
