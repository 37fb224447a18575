#pragma once

#include <algorithm>
#include "protocol/frame.hpp"

// Mixing colours. The stand-in among the 16 is always that of the first argument.
namespace rl::ui {

// `percent` of the way from one colour to the other, or beyond it.
constexpr Color blend(Color from, Color to, int percent) {
  const auto mix = [=](int a, int b) {
    return static_cast<std::uint8_t>(std::clamp(a + (b - a) * percent / 100, 0, 255));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), from.ansi};
}

constexpr Color with_stand_in(Color color, std::uint8_t ansi) {
  color.ansi = ansi;
  return color;
}

// Turns `color` toward the hue of `tint`, and leaves it about as bright as it was.
Color tinted(Color color, Color tint, int percent);

// Moves `ink` toward `strongest` until it stands out from `paper`. The contrast is WCAG's ratio,
// in hundredths.
Color legible(Color ink, Color paper, int contrast, Color strongest);

}  // namespace rl::ui
