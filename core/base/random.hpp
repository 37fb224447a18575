#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace rl {

// {2, 4} is 2d4.
struct Dice {
  int count = 0;
  int sides = 0;
  int plus = 0;

  bool operator==(const Dice&) const = default;
  constexpr int least() const { return count + plus; }
  constexpr int most() const { return count * sides + plus; }
};

// SplitMix64, with our own distributions: those of <random> differ between standard libraries, so
// one seed would give different games in the terminal and the browser. For the same reason, never
// roll twice in one expression: compilers evaluate operands in different orders.
struct Rng {
  std::uint64_t state = 0;

  // An independent sequence for each purpose, such as ("level", 3).
  static Rng stream(std::uint64_t seed, std::string_view purpose, int index = 0);

  bool operator==(const Rng&) const = default;

  std::uint64_t next();
  int below(int limit);  // 0 when the limit is not positive.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }
  bool one_in(int odds) { return below(odds) == 0; }
  int roll(Dice dice);

  // `items` must not be empty.
  template <class Items>
  auto pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  // Null when nothing has any weight.
  template <class Items, class Weigh>
  auto pick_weighted(const Items& items, Weigh weight_of) -> decltype(&*std::begin(items)) {
    int total = 0;
    for (const auto& item : items) total += weight_of(item);
    int ticket = below(total);
    for (const auto& item : items) {
      ticket -= weight_of(item);
      if (ticket < 0) return &item;
    }
    return nullptr;
  }

  template <class Items>
  void shuffle(Items& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }
};

// FNV-1a.
std::uint64_t hash_of(std::string_view bytes);

// A 64-bit decimal number stands for itself; any other text is hashed. Spaces round it are
// no part of it: phones add one by themselves.
std::uint64_t seed_from(std::string_view text);

}  // namespace rl
