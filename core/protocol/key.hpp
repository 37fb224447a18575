#pragma once

#include <cstdint>

#include "base/geometry.hpp"

namespace rl {

// One key press, or one act of the mouse: what core/term decodes and core/ui acts on.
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

    // The mouse, `at` a cell of the window. These never reach a screen...
    Hover,
    Click,
    RightClick,
    WheelUp,
    WheelDown,
    // ...which is told instead what was pointed at.
    MenuRow,  // Number `at.y`.
    MapCell,
  };

  Code code = Code::Character;
  char32_t character = 0;  // For Code::Character. Ctrl-C is 'c' with `ctrl`.
  bool shift = false;      // Only for named keys: a character comes already shifted.
  bool ctrl = false;
  Pos at = {};
  bool pasted = false;  // A character for a text field, and never a command.

  constexpr bool from_mouse() const { return code >= Code::Hover; }

  bool operator==(const Key&) const = default;
};

}  // namespace rl
