#pragma once

#include <algorithm>
#include <vector>

#include "engine/perception/senses.hpp"
#include "engine/state/game.hpp"

namespace rl::heist {

// Someone may be hiding there.
inline bool looks_free(const Game& game, Pos cell) {
  const Monster* monster = monster_at(game.level, cell);
  return monster == nullptr || !hero_sees(game, *monster);
}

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
