#pragma once

#include "content/levels/site.hpp"

namespace rl {

// Tunnels and bridges until all ground can be walked to, digging as little as it can.
void join_pockets(Level& level, Rng& rng);

}  // namespace rl
