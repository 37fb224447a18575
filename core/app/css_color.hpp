#pragma once

#include <string>

#include <fmt/format.h>

#include "protocol/frame.hpp"

namespace rl {

// "#rrggbb"
inline std::string css_of(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

}  // namespace rl
