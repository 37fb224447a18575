#pragma once

#include <algorithm>
#include <vector>

#include "engine/state/game.hpp"

namespace rl::heist {

// The cells that suit, within so many of the hero, in line of sight, and the nearest first.
template <class Suits>
std::vector<Pos> targets_within(const Game& game, int range, Suits suits) {
  const Pos hero = game.hero.pos;
  std::vector<Pos> cells;
  for (const Pos cell : square_around(hero, range).overlap(inside_of(game.level))) {
    if (cell != hero && game.senses.in_line[cell] && suits(cell)) cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, {}, [&](Pos cell) { return distance_squared(cell, hero); });
  return cells;
}

}  // namespace rl::heist
