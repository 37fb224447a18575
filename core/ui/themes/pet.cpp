#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

using namespace paints;

template <class Array>
constexpr Array filled_with(const typename Array::value_type& value) {
  Array array;
  array.fill(value);
  return array;
}

// A green screen has only one colour, at a few strengths.
constexpr Color kUnlitPhosphor = rgb(0x000000);
constexpr Color kFaintPhosphor = rgb(0x05300e);
constexpr Color kFadedPhosphor = rgb(0x157a2a, kGreen);
constexpr Color kLowPhosphor = rgb(0x25b045, kGreen);
constexpr Color kPhosphor = rgb(0x41f06a, kBrightGreen);
constexpr Color kFullPhosphor = rgb(0xb4ffc4, kBrightGreen);

// The same characters, with no colours of their own.
template <class Surfaces>
constexpr Surfaces in_phosphor(Surfaces surfaces) {
  for (Surface& surface : surfaces) {
    surface.ink = std::optional<Color>();
    if (surface.paper) surface.paper = std::optional(kFaintPhosphor);
  }
  return surfaces;
}

// A wall's ink is that of its paper, which makes it a solid block.
constexpr Shade phosphor_shade(Color floor, Color stone, int fading) {
  return {.floor = floor,
          .floor_ink = stone,
          .wall = stone,
          .wall_ink = stone,
          .strength = 100,
          .fading = fading};
}

constexpr Pen kLoudPhosphor = {.ink = kFullPhosphor, .bold = true};

}  // namespace

constexpr Theme kPetTheme = {
    .id = "pet",
    .label = "Green screen",
    .caption = "One phosphor, as on a Commodore PET.",
    .page = kUnlitPhosphor,
    .panel = rgb(0x021806),
    .selection = kFaintPhosphor,
    .stone = kFaintPhosphor,
    .alarm = rgb(0x0e6421, kGrey),
    .wary = rgb(0x084014),
    .phasing = rgb(0x084014),
    .watched = rgb(0x0a5019, kBrightGreen),
    .threatened = rgb(0x0e6c24, kGrey),
    .meter_full = kLowPhosphor,
    .meter_low = kFullPhosphor,
    .meter_empty = kFaintPhosphor,

    .text = {.ink = kPhosphor},
    .strong = kLoudPhosphor,
    .muted = {.ink = kLowPhosphor, .dim = true},
    .accent = kLoudPhosphor,
    .gold = {.ink = kPhosphor},
    .danger = kLoudPhosphor,
    .rule = {.ink = kFadedPhosphor, .dim = true},
    .news =
        std::array{Pen{kPhosphor}, Pen{kPhosphor}, kLoudPhosphor, kLoudPhosphor, Pen{kPhosphor}},
    .history = filled_with<decltype(Theme::history)>({.ink = kLowPhosphor, .dim = true}),
    .hues = filled_with<decltype(Theme::hues)>(kPhosphor),

    .remembered = phosphor_shade(kUnlitPhosphor, kFadedPhosphor, 60),
    .unlit = phosphor_shade(kUnlitPhosphor, kLowPhosphor, 25),
    .lit = filled_with<decltype(Theme::lit)>(
        filled_with<std::array<Shade, kBrightest>>(phosphor_shade(rgb(0x032008), kLowPhosphor, 0))),
    .terrains = in_phosphor(terrain_surfaces()),
    .clouds = in_phosphor(kCloudSurfaces),
    .flame = {kFullPhosphor, kPhosphor, kPhosphor, kLowPhosphor, kFadedPhosphor},
};

}  // namespace rl::ui
