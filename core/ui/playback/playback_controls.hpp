#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/key.hpp"
#include "ui/screen.hpp"

// The keys and buttons of the screen that plays a recording.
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
  TakeOver,
  PlaySeed,
  Keys,
  Leave,
};

struct Progress {
  std::string_view marker;  // The last one passed.
  std::int64_t time = 0;    // In milliseconds.
  std::int64_t length = 0;
  int speed = 100;  // In percent.
  bool paused = false;
  bool seeking = false;
  bool ended = false;
  bool cut_short = false;
  bool showing_keys = false;
  bool can_leave = true;
  bool can_take_over = false;
  bool can_play_seed = false;
};

struct ControlHint {
  Control control;  // One of those that it tells of.
  std::string_view keys;
  std::string_view word;
  std::string_view meaning;
};

// These give only the controls that are on offer.
std::optional<Control> control_for(Key key, const Progress& progress);
Buttons control_buttons(const Progress& progress);
std::vector<ControlHint> control_hints(const Progress& progress);     // The most needed first.
std::string controls_in_words(const Progress& progress, bool touch);  // Each after a space.
std::string every_control_in_words(const Progress& progress);

std::string state_in_words(const Progress& progress);  // "Paused"

}  // namespace rl::ui
