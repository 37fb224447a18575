#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

constexpr std::array<std::string_view, 11> ids_of(Hue /*tag*/) {
  return {"white", "grey", "brown", "red",    "orange", "yellow",
          "green", "teal", "blue",  "violet", "pink"};
}

struct Glyph {
  char symbol = ' ';  // Always ASCII.
  Hue hue = Hue::White;

  bool operator==(const Glyph&) const = default;
};

}  // namespace rl
