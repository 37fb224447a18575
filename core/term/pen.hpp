#pragma once

#include <cstdint>
#include <string>

#include "protocol/frame.hpp"

namespace rl::term {

// A Style as one terminal can show it. Styles that would look alike give equal pens.
struct Pen {
  static constexpr std::int32_t kTerminalDefault = -1;

  std::int32_t ink = kTerminalDefault;  // 0xRRGGBB or a palette entry, as the depth has it.
  std::int32_t paper = kTerminalDefault;
  bool bold = false;
  bool dim = false;
  bool reverse = false;

  bool operator==(const Pen&) const = default;
};

Pen pen_for(const Style& style, ColorDepth depth);

// Appends one SGR sequence that names only what differs, or nothing.
void append_pen_change(std::string& out, const Pen& from, const Pen& to, ColorDepth depth);

}  // namespace rl::term
