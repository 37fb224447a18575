#pragma once

#include "engine/state/game.hpp"

// All that comes of the hero's setting foot on a cell.
namespace rl::heist {

// For Ruleset::on_step.
void tread(Game& game);

// To a free cell, without a sound.
void glide_to(Game& game, Pos cell);

}  // namespace rl::heist
