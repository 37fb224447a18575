#pragma once

#include "games.hpp"

namespace rl {

// Keeps to one level for as long as asked, which no real player would: it explores, then walks from
// place to place, and fights what it meets. The hero must be invulnerable.
Playthrough roam(const Game& start, int turns);

}  // namespace rl
