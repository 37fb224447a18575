#pragma once

#include "engine/state/game.hpp"

// The alarm bells, and the wire that runs from the prize to each.
namespace rl::heist {

bool is_prize_in_place(const Game& game);

// While any bell has its rope.
bool is_prize_wired(const Game& game);

// A wired prize is not picked up in passing. Call this whenever the wire may have changed.
void mind_the_wire(Game& game);

// At the end of each turn.
void ring_if_prize_is_lifted(Game& game);

// All of the Watch make for `scene`.
void ring_bell(Game& game, Pos bell, Pos scene);
void cut_bell_rope(Game& game, Pos bell);

}  // namespace rl::heist
