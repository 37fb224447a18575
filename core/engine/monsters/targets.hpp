#pragma once

#include "engine/state/game.hpp"

// Whom each monster looks out for. Where all are of one side, that is always the hero.
namespace rl {

// Each keeps to a fight that it is in, and otherwise turns to the nearest enemy that it can see.
void choose_targets(Game& game);

// If that has died, gone or changed sides, so that its anger does not pass to the hero.
void forget_lost_target(const Game& game, Monster& monster);

// It is after the hero, or in sight, so what it does is worth telling.
bool concerns_hero(const Game& game, const Monster& monster);

}  // namespace rl
