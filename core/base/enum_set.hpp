#pragma once

#include <cstdint>
#include <initializer_list>

namespace rl {

// A set of an enum's values, of which there may be 32.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) bits_ |= bit_of(value);
  }

  constexpr bool contains(Enum value) const { return (bits_ & bit_of(value)) != 0; }

 private:
  static constexpr std::uint32_t bit_of(Enum value) { return 1U << static_cast<unsigned>(value); }

  std::uint32_t bits_ = 0;
};

}  // namespace rl
