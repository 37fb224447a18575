#include "ui/draw/color.hpp"

#include <algorithm>

namespace rl::ui {
namespace {

constexpr int kFullLight = 10000;
constexpr int kGlare = 500;

// The light that a channel gives, from 0 to kFullLight. A cubic follows sRGB's curve closely.
int linear(int channel) {
  return ((3053 * channel / 255 + 6822) * channel / 255 + 125) * channel / 255;
}

int luminance(Color color) {
  return (2126 * linear(color.red) + 7152 * linear(color.green) + 722 * linear(color.blue)) /
         kFullLight;
}

// In hundredths.
int contrast_between(Color a, Color b) {
  const int first = luminance(a) + kGlare;
  const int second = luminance(b) + kGlare;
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
  for (int percent = 0; percent < 100; percent += kStep) {
    const Color candidate = blend(ink, strongest, percent);

    if (contrast_between(candidate, paper) >= contrast + kErrorOfCubic) return candidate;
  }
  // Only the First Flame makes a paper so bright that ink must go the other way.
  const Color opposite = blend(strongest, {128, 128, 128}, 200);
  const bool is_better = contrast_between(opposite, paper) > contrast_between(strongest, paper);
  return with_stand_in(is_better ? blend(opposite, ink, 12) : strongest, ink.ansi);
}

}  // namespace rl::ui
