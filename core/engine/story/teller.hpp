#pragma once

#include "engine/state/game.hpp"

namespace rl {

// Rules that set each other off must end. None answers what has come of its own acting, and all of
// them together stop at this many deeds until the hero or the monsters have moved again.
inline constexpr int kMostDeedsAtOnce = 256;

// Brings an adventure to rest: its rules answer whatever has happened, and the hero goes wherever
// they, or the level's goal, now lead.
void follow_story(Game& game);

}  // namespace rl
