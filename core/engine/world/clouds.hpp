#pragma once

#include "engine/state/game.hpp"

// Fire and gas.
namespace rl {

// Gas starts in one cell and spreads. Fire splashes over the cells around.
void release(Game& game, Cloud cloud, Pos cell);

// Flames stand even on bare stone for a few turns, but not on water.
void set_alight(Game& game, Pos cell);

// Sets it alight if anything there can burn.
void kindle(Game& game, Pos cell);

// What a turn where it stands would cost it, in fire and poison.
int harm_from_air(const Game& game, const Creature& creature);

// One turn: everyone breathes or burns, then fire spreads and gas thins.
void advance_clouds(Game& game);

}  // namespace rl
