#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "protocol/frame.hpp"
#include "protocol/key.hpp"

// The look and the keys of the screen that plays a recording.
namespace rl::ui {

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
};

// The picture may be of any size, and hold any characters.
Frame playback_frame(const Frame& picture, const Progress& progress, Size window, bool ascii);

// The key that a click on that frame stands for.
std::optional<Key> playback_key_at(Pos click, const Frame& picture, const Progress& progress,
                                   Size window);

}  // namespace rl::ui
