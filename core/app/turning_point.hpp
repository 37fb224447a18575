#pragma once

#include "app/reel.hpp"

namespace rl {

// Where to try again from, as a number of commands no greater than `end`: a few turns before the
// last danger began that found the hero still fit to meet it.
int turning_point(Reel& reel, int end);

}  // namespace rl
