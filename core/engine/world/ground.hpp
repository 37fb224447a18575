#pragma once

#include "engine/state/game.hpp"

// What terrain does to those on it.
namespace rl {

// Moves any creature onto a free cell, and lets the ground there act on it.
void step_onto(Game& game, Creature& creature, Pos cell);

// If the hero is standing at one.
void read_sign(Game& game);

// Those that an author has drawn do not, or they would lead past every lock and goal.
bool chasms_lead_down(const Game& game);

// Never the last point: a fall is a way out, not a way to die.
int fall_damage(const Hero& hero);

// If it is over a chasm, with nothing to hold it up.
void fall_if_unsupported(Game& game, Creature& creature);

}  // namespace rl
