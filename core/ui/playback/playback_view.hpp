#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "protocol/frame.hpp"
#include "protocol/key.hpp"
#include "ui/screen.hpp"
#include "ui/themes/theme.hpp"

// The look and the keys of the screen that plays a recording.
namespace rl::ui {

// To match the picture, which is always recorded in it.
inline constexpr const Theme& kPlaybackTheme = kDarkTheme;

inline constexpr int kLeastControlRows = 1;

enum class Control : std::uint8_t {
  Pause,
  StepBack,
  StepOn,
  SkipBack,
  SkipOn,
  LevelBack,
  LevelOn,
  Start,
  End,
  Slower,
  Faster,
  Keys,
  Leave,
};

std::optional<Control> control_for(Key key);

struct Progress {
  std::string_view title;
  std::string_view marker;  // The last one passed.
  std::int64_t time = 0;    // In milliseconds.
  std::int64_t length = 0;
  int speed = 100;  // In percent.
  bool paused = false;
  bool ended = false;
  bool cut_short = false;
  bool showing_keys = false;
  bool can_leave = true;
};

Buttons control_buttons(const Progress& progress);

// The picture may be of any size, and hold any characters.
void draw_playback(Canvas& canvas, const Frame& picture, const Progress& progress);

}  // namespace rl::ui
