#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace rl {

// A set of an enum's values. Unlike std::bitset, it can be filled in a constexpr table row.
template <class Enum>
class EnumSet {
  static_assert(sizeof(Enum) == 1);

 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) insert(value);
  }

  constexpr void insert(Enum value) { words_[word_of(value)] |= bit_of(value); }
  constexpr void erase(Enum value) { words_[word_of(value)] &= ~bit_of(value); }

  constexpr bool contains(Enum value) const {
    return (words_[word_of(value)] & bit_of(value)) != 0;
  }

 private:
  static constexpr unsigned word_of(Enum value) { return static_cast<unsigned>(value) / 64; }
  static constexpr std::uint64_t bit_of(Enum value) {
    return std::uint64_t{1} << static_cast<unsigned>(value) % 64;
  }

  std::array<std::uint64_t, 4> words_{};
};

}  // namespace rl
