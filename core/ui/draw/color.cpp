#include "ui/draw/color.hpp"

#include <algorithm>
#include <array>

namespace rl::ui {
namespace {

constexpr int kFullLight = 10000;
constexpr int kGlare = 500;

// The light that each value of a channel gives, up to kFullLight. A cubic follows sRGB's curve
// closely.
constexpr auto kLinear = [] {
  std::array<int, 256> lights{};
  for (int channel = 0; channel < 256; ++channel)
    lights[channel] = ((3053 * channel / 255 + 6822) * channel / 255 + 125) * channel / 255;
  return lights;
}();

// With the glare that a screen adds to any colour.
int luminance(Color color) {
  const int sum =
      2126 * kLinear[color.red] + 7152 * kLinear[color.green] + 722 * kLinear[color.blue];
  return sum / kFullLight + kGlare;
}

// Of two luminances, in hundredths.
int contrast_between(int first, int second) {
  return 100 * std::max(first, second) / std::min(first, second);
}

int brightness(Color color) { return 3 * color.red + 6 * color.green + color.blue; }

}  // namespace

Color tinted(Color color, Color tint, int percent) {
  const auto matched = [&](int channel) {
    const int scaled = channel * brightness(color) / std::max(brightness(tint), 1);
    return static_cast<std::uint8_t>(std::min(scaled, 255));
  };
  return blend(color, {matched(tint.red), matched(tint.green), matched(tint.blue)}, percent);
}

Color legible(Color ink, Color paper, int contrast, Color strongest) {
  constexpr int kStep = 5;
  constexpr int kErrorOfCubic = 20;
  const int ground = luminance(paper);
  const auto contrast_of = [ground](Color color) {
    return contrast_between(luminance(color), ground);
  };
  if (contrast_of(ink) >= contrast + kErrorOfCubic) return ink;
  for (int percent = kStep; percent < 100; percent += kStep) {
    const Color candidate = blend(ink, strongest, percent);
    if (contrast_of(candidate) >= contrast + kErrorOfCubic) return candidate;
  }
  // Only the First Flame makes a paper so bright that ink must go the other way.
  const Color opposite = blend(strongest, {128, 128, 128}, 200);
  const bool is_better = contrast_of(opposite) > contrast_of(strongest);
  return with_stand_in(is_better ? blend(opposite, ink, 12) : strongest, ink.ansi);
}

}  // namespace rl::ui
