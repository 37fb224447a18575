#pragma once

#include <optional>

#include "engine/state/game.hpp"

// Where a thrown thing comes down, and the coin that is tossed as a lure.
namespace rl::heist {

inline constexpr int kThrowRange = 7;

struct Landing {
  Pos cell;
  std::optional<Pos> struck;  // The lamp or bell that it was aimed at, if it got there.
};

std::optional<Cost> refuse_bad_throw(Game& game, Pos target);

// It comes down on the last open cell of its lobbed_path().
Landing throw_toward(Game& game, Pos target, Glyph glyph);
bool hits_lit_lamp(const Game& game, const Landing& landing);

// Over the cell and those beside it.
void spill_round(Game& game, Cloud cloud, Pos cell);

Cost toss_coin(Game& game, Pos target);

}  // namespace rl::heist
