#pragma once

#include <cstdint>

namespace rl {

// Colours by name. The theme decides what each looks like.
enum class Hue : std::uint8_t {
  White,
  Grey,
  Brown,
  Red,
  Orange,
  Yellow,
  Green,
  Teal,
  Blue,
  Violet,
  Pink
};

struct Glyph {
  char symbol = ' ';  // Always ASCII.
  Hue hue = Hue::White;

  bool operator==(const Glyph&) const = default;
};

}  // namespace rl
