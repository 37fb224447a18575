#include "term/rendition.hpp"

#include <algorithm>

namespace rl::term {
namespace {

constexpr Color kSixteen[] = {
    {0, 0, 0, 0},       {205, 49, 49, 1},    {13, 188, 121, 2},  {205, 180, 16, 3},
    {66, 114, 220, 4},  {188, 63, 188, 5},   {17, 168, 205, 6},  {204, 204, 204, 7},
    {118, 118, 118, 8}, {241, 96, 96, 9},    {35, 220, 139, 10}, {245, 245, 67, 11},
    {99, 152, 255, 12}, {224, 112, 224, 13}, {61, 214, 239, 14}, {255, 255, 255, 15}};

constexpr std::uint8_t kAnsiBlack = 0;
constexpr std::uint8_t kAnsiGrey = 7;
constexpr std::uint8_t kAnsiBright = 8;  // Added to another; alone, it is dark grey.
constexpr int kDarkBelow = 120;
constexpr int kTintBelow = 200;

// By hue, since the nearest by number would be grey or black for most of a dim dungeon.
std::uint8_t ansi_like(int red, int green, int blue) {
  const int most = std::max({red, green, blue});
  const int least = std::min({red, green, blue});
  const int brightness = most > 225 ? kAnsiBright : 0;
  if (most < kDarkBelow) return kAnsiBlack;
  if ((most - least) * 3 < most) return most < 160 ? kAnsiBright : kAnsiGrey + brightness;
  const auto strong = [&](int level) { return 2 * level >= most + least ? 1 : 0; };
  return static_cast<std::uint8_t>(strong(red) + 2 * strong(green) + 4 * strong(blue) + brightness);
}

Color color_of_levels(int red, int green, int blue) {
  const auto byte = [](int level) { return static_cast<std::uint8_t>(std::min(level, 255)); };
  return {byte(red), byte(green), byte(blue), ansi_like(red, green, blue)};
}

// As a background, any of the sixteen would be a glaring stand-in for it.
bool is_a_tint(Color color) {
  return color != kSixteen[color.ansi] &&
         std::max({color.red, color.green, color.blue}) < kTintBelow;
}

// Sixteen named colours, a cube of six levels a side, and a ramp of greys.
Color color_of_entry(int entry) {
  if (entry < 16) return kSixteen[entry];
  if (entry >= 232) {
    const int level = 8 + 10 * (entry - 232);
    return color_of_levels(level, level, level);
  }
  const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
  const int cube = entry - 16;
  return color_of_levels(level(cube / 36), level(cube / 6 % 6), level(cube % 6));
}

}  // namespace

void Rendition::apply(std::span<const int> codes) {
  while (!codes.empty()) {
    std::optional<Color>& color = codes[0] == 38 ? ink_ : paper_;
    if (codes[0] != 38 && codes[0] != 48) {
      apply_one(codes[0]);
      codes = codes.subspan(1);
    } else if (codes.size() >= 3 && codes[1] == 5) {
      color = color_of_entry(codes[2]);
      codes = codes.subspan(3);
    } else if (codes.size() >= 5 && codes[1] == 2) {
      color = color_of_levels(codes[2], codes[3], codes[4]);
      codes = codes.subspan(5);
    } else {
      return;
    }
  }
}

void Rendition::apply_one(int code) {
  if (code == 0) *this = {};
  if (code == 1 || code == 22) bold_ = code == 1;
  if (code == 2 || code == 22) dim_ = code == 2;
  if (code == 7 || code == 27) reverse_ = code == 7;
  if (code >= 30 && code <= 37) ink_ = kSixteen[code - 30];
  if (code >= 40 && code <= 47) paper_ = kSixteen[code - 40];
  if (code >= 90 && code <= 97) ink_ = kSixteen[code - 90 + kAnsiBright];
  if (code >= 100 && code <= 107) paper_ = kSixteen[code - 100 + kAnsiBright];
  if (code == 39) ink_.reset();
  if (code == 49) paper_.reset();
}

Style Rendition::style() const {
  Style style{.ink = ink_.value_or(kSixteen[kAnsiGrey]),
              .paper = paper_.value_or(kSixteen[kAnsiBlack]),
              .bold = bold_,
              .reverse = reverse_};
  if (is_a_tint(style.paper)) style.paper.ansi = kAnsiBlack;
  if (reverse_) std::swap(style.ink, style.paper);
  if (style.ink.ansi == style.paper.ansi)
    style.ink.ansi = style.paper.ansi == kAnsiBlack ? kAnsiBright : kAnsiBlack;
  style.dim = dim_ || style.ink.ansi == kAnsiBright;
  return style;
}

}  // namespace rl::term
