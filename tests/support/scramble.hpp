#pragma once

#include "engine/state/game.hpp"

namespace rl {

// A game that differs from this one in all that the hero does not know: the dice, unseen ground,
// lights, clouds, vaults, monsters, items and traps, what monsters intend, which look belongs to
// which kind, and hidden bonuses and curses. Not for wizard mode, where nothing is hidden.
Game scrambled(Game game, Rng& rng);

}  // namespace rl
