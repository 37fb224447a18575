#pragma once

#include <cstdint>

namespace rl {

// One key press: what core/term decodes and core/ui acts on.
struct Key {
  enum class Code : std::uint8_t {
    Character,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Centre,  // Keypad 5 with NumLock off.
    F1,
  };

  Code code = Code::Character;
  char32_t character = 0;  // For Code::Character. Ctrl-C is 'c' with `ctrl`.
  bool shift = false;      // Only for named keys: a character comes already shifted.
  bool ctrl = false;

  bool operator==(const Key&) const = default;
};

}  // namespace rl
