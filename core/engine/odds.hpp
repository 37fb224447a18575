#pragma once

#include "engine/game.hpp"

namespace rl {

// The hero without any bonus that has not been identified, for figures that the player is shown.
Hero hero_as_known(const Game& game);

// The hero's chance in 100, to the nearest 5, of winning if the two trade blows to the death and
// the monster strikes first.
int odds_of_winning(const Game& game, const Monster& monster);

}  // namespace rl
