#pragma once

#include <array>

#include "base/table.hpp"
#include "protocol/event.hpp"
#include "protocol/frame.hpp"
#include "protocol/view.hpp"

namespace rl::ui {

inline constexpr std::size_t kHueCount = index_of(Hue::Pink) + 1;
inline constexpr std::size_t kGlowCount = index_of(Glow::Fungus) + 1;
inline constexpr std::size_t kToneCount = index_of(Tone::Hint) + 1;

// How text is written, whatever paper it lands on.
struct Pen {
  Color ink;
  bool bold = false;
  bool dim = false;
};

// Bare stone under one strength of one light.
struct Shade {
  Color floor;
  Color floor_ink;
  Color wall;
  Color wall_ink;
};

// Every colour on the screen comes from here.
struct Theme {
  Color page;
  Color panel;
  Color selection;
  Color stone;
  Color alarm;  // Behind an angered monster.
  Color meter_full;
  Color meter_low;
  Color meter_empty;

  Pen text;
  Pen strong;
  Pen muted;
  Pen accent;
  Pen gold;
  Pen danger;
  Pen rule;                             // Borders and other lines that are not read.
  std::array<Pen, kToneCount> news;     // By Tone.
  std::array<Pen, kToneCount> history;  // The same, once a turn has passed.
  std::array<Color, kHueCount> hues;    // By Hue.

  Shade remembered;
  Shade unlit;  // In sight, but with no light on it.
  std::array<std::array<Shade, kBrightest>, kGlowCount>
      lit;                     // By Glow, then from the dimmest band.
  std::array<Color, 5> flame;  // The logo, from the wick outward.

  constexpr Pen pen_of(Hue hue) const { return {.ink = hues[index_of(hue)], .bold = true}; }
};

// `percent` of the way from one colour to the other. The stand-in among the 16 stays that of
// `from`.
Color blend(Color from, Color to, int percent);

extern const Theme kDarkTheme;

}  // namespace rl::ui
