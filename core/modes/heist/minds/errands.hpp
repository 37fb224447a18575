#pragma once

#include "engine/state/game.hpp"

// What takes one of the Watch from its round, other than the hero.
namespace rl::heist {

// A body, a missing prize, a burning stub, a snuffed lamp or a scent.
void notice_what_is_amiss(Game& game, Monster& monster);

// False if there is no bell that it could ring.
bool set_out_for_bell(Game& game, Monster& witness);

// It must have one.
void run_errand(Game& game, Monster& monster);

// Those of the Watch who are calm and greedy, and have just heard it fall, go to look for it.
void tempt_with_coin(Game& game, Pos cell, bool even_hunters);

}  // namespace rl::heist
