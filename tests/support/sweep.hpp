#pragma once

#include <algorithm>

namespace rl {

// Only the optimised `sweep` build tries every seed. The others, which are many times slower, try
// enough to run all the code. A file that uses this is listed in tests/CMakeLists.txt.
inline constexpr bool kFullSweep = RUSHLIGHT_FULL_SWEEP;

constexpr int seeds_to_sweep(int all, int few = 30) {
  return kFullSweep ? all : std::min(all, few);
}

}  // namespace rl
