#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/geometry.hpp"

namespace rl {

// The places of the things in their list. Ties go by position, not by the order of the level's
// list, which is a secret.
template <class Thing>
std::vector<std::int64_t> nearest_first(const std::vector<Thing>& things, Pos hero) {
  // There may be a thing on every cell, and plain numbers sort several times as fast.
  constexpr std::int64_t kRow = 512;
  constexpr std::int64_t kPlaces = 1 << 24;
  std::vector<std::int64_t> ranks;
  ranks.reserve(things.size());
  for (const Thing& thing : things) {
    const Pos pos = thing.pos;
    const std::int64_t rank = (distance_squared(hero, pos) * kRow + pos.y) * kRow + pos.x;
    ranks.push_back(rank * kPlaces + std::ssize(ranks));
  }
  std::ranges::sort(ranks);
  for (std::int64_t& rank : ranks) rank %= kPlaces;
  return ranks;
}

template <class Thing>
void sort_nearest_first(std::vector<Thing>& things, Pos hero) {
  if (things.size() < 2) return;
  std::vector<Thing> sorted;
  sorted.reserve(things.size());
  for (const auto place : nearest_first(things, hero)) sorted.push_back(std::move(things[place]));
  things = std::move(sorted);
}

}  // namespace rl
