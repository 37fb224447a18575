#pragma once

#include <optional>

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Coins and tools, which go where they are aimed.
namespace rl::heist {

inline constexpr int kThrowRange = 7;

struct Landing {
  Pos cell;
  std::optional<Pos> struck;  // The lamp or bell that it was aimed at, if it got there.
};

std::optional<Cost> refuse_bad_throw(Game& game, Pos target);

// It comes down on the last open cell of its lobbed_path().
Landing throw_toward(Game& game, Pos target, Glyph glyph);

// Over the cell and those beside it.
void spill_round(Game& game, Cloud cloud, Pos cell);

Cost toss_coin(Game& game, Pos target);

// Each gives nothing for an item that any game would deal with as well.
std::optional<Cost> use_tool(Game& game, Use command);
std::optional<Cost> throw_item(Game& game, const Throw& command);

}  // namespace rl::heist
