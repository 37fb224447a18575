#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "base/table.hpp"
#include "protocol/event.hpp"
#include "protocol/frame.hpp"
#include "protocol/view.hpp"
#include "ui/draw/color.hpp"

namespace rl::ui {

// These enums have no list of ids to count. The compiler refuses a switch that misses a value.
constexpr bool exists(Glow glow) {
  switch (glow) {
    case Glow::Rushlight:
    case Glow::Lamp:
    case Glow::Fire:
    case Glow::Fungus: return true;
  }
  return false;
}

constexpr bool exists(Tone tone) {
  switch (tone) {
    case Tone::Plain:
    case Tone::Good:
    case Tone::Bad:
    case Tone::Grave:
    case Tone::Hint: return true;
  }
  return false;
}

template <class Enum>
constexpr std::size_t count_of() {
  std::size_t count = 0;
  while (exists(static_cast<Enum>(count))) ++count;
  return count;
}

inline constexpr std::size_t kGlowCount = count_of<Glow>();
inline constexpr std::size_t kToneCount = count_of<Tone>();

// One value for each of an enum's, in its order. Fill it with std::array{...}, so that a list of
// the wrong length does not compile.
template <class Enum, class Value>
using ArrayBy = std::array<Value, kIdsOf<Enum>.size()>;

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
  int strength = 0;  // The percentage of its own colour that water, gas and the like show.
  int fading = 0;    // How far, in percent, every ink turns toward `floor_ink`.
};

// How a terrain or a cloud differs from bare floor.
struct Surface {
  char32_t character = 0;      // In place of its ASCII symbol.
  std::optional<Color> ink;    // In place of its hue.
  std::optional<Color> paper;  // For what covers an area.
  bool plain = false;          // Its ink is the colour of the light.
  bool landmark = false;       // It stands out, even in memory.
};

// Like the symbol of a wall, it fills a cell that is two columns wide.
inline constexpr char32_t kWardedStone = U'╬';

inline constexpr int kUsualGrain = 42;

// Every colour on the screen comes from here.
struct Theme {
  std::string_view id;
  std::string_view label;
  std::string_view caption;
  Color page;
  Color panel;
  Color selection;
  Color stone;
  Color alarm;    // Behind a monster that is hunting the hero.
  Color wary;     // Behind one that has heard something, or is searching.
  Color phasing;  // Behind whoever is inside rock.
  // Over ground where the hero would be seen. Its stand-in is an ink, for the mark alone.
  Color watched;
  Color threatened;  // Over ground where the hero would be struck.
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
  ArrayBy<Hue, Color> hues;

  Shade remembered;
  Shade unlit;  // In sight, but with no light on it.
  // By Glow, then from the dimmest band.
  std::array<std::array<Shade, kBrightest>, kGlowCount> lit;
  int stone_tint = 0;  // How far, in percent, walls turn toward the hue of a level's stone.
  // How far the heart of a light goes, in percent, from its first band to its last.
  int glare = 230;
  int grain = kUsualGrain;  // How strongly, in percent, the pictures of the ground are inked.
  ArrayBy<Terrain, Surface> terrains;
  ArrayBy<Cloud, Surface> clouds;
  std::array<Color, 5> flame;  // The logo, from the wick outward.

  constexpr Pen pen_of(Hue hue) const { return {.ink = hues[index_of(hue)], .bold = true}; }
};

extern const Theme kDarkTheme;
extern const Theme kLightTheme;
extern const Theme kContrastTheme;
extern const Theme kColorBlindTheme;
extern const Theme kPetTheme;

inline constexpr std::string_view kThemeSetting = "theme";

std::span<const Theme* const> all_themes();
const Theme& theme_with_id(std::string_view id);  // The dark one, if there is none by that id.

}  // namespace rl::ui
