#pragma once

#include <span>
#include <string_view>

#include "ui/keys/keymap.hpp"

namespace rl::ui {

// A whole set of keys, for one kind of keyboard.
struct Preset {
  std::string_view label;
  std::string_view caption;
  std::string_view steps;  // The eight letters around the hero, row by row.
  std::string_view moved;  // New keys for commands that lose theirs, as Keymap reads them.
};

std::span<const Preset> all_presets();
Keymap keymap_of(const Preset& preset);

}  // namespace rl::ui
