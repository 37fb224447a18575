#include "base/cell_list.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"

namespace rl {
namespace {

struct Pebble {
  Pos pos;
  int number = 0;
};

int number_of(const Pebble* pebble) { return pebble == nullptr ? -1 : pebble->number; }

int first_number_in(const std::vector<Pebble>& pebbles, const Rect& area, int divisor) {
  const auto found = std::ranges::find_if(pebbles, [&](const Pebble& pebble) {
    return area.contains(pebble.pos) && pebble.number % divisor == 0;
  });
  return found == pebbles.end() ? -1 : found->number;
}

TEST(CellList, FindsWhatAWalkThroughThePlainListWould) {
  Rng rng{1};
  const auto any_cell = [&rng] {
    const int x = rng.between(-3, 12);
    return Pos{x, rng.between(-3, 12)};
  };
  CellList<Pebble> list;
  std::vector<Pebble> plain;
  for (int round = 0; round < 3000; ++round) {
    const int divisor = rng.between(1, 3);
    const auto divides = [&](const Pebble& pebble) { return pebble.number % divisor == 0; };
    if (rng.one_in(300)) {
      ASSERT_EQ(list.erase_if(divides), std::erase_if(plain, divides));
    } else if (!plain.empty() && rng.one_in(4)) {
      const int place = rng.below(static_cast<int>(plain.size()));
      list.erase(list.begin() + place);
      plain.erase(plain.begin() + place);
    } else {
      list.push_back(plain.emplace_back(Pebble{any_cell(), round}));
    }
    const Pos cell = any_cell();
    const Rect area = square_around(cell, rng.below(4));
    ASSERT_EQ(number_of(list.find(cell)), first_number_in(plain, square_around(cell, 0), 1));
    ASSERT_EQ(number_of(list.find(cell, divides)),
              first_number_in(plain, square_around(cell, 0), divisor));
    ASSERT_EQ(number_of(list.find_in(area, divides)), first_number_in(plain, area, divisor));
  }
}

}  // namespace
}  // namespace rl
