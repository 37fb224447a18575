#pragma once

#include "content/levels/site.hpp"

namespace rl {

// The most cells of rock between a vault and ground that can be walked to.
inline constexpr int kThickestVaultWall = 3;

// Hollows out and fills a vault, if the rock has space for one. This must come after everything
// else that is placed, so that nothing is sealed in by mistake.
void seal_vault(const Site& site);

}  // namespace rl
