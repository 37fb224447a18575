#pragma once

#include <optional>
#include <string>

namespace rl {

struct GameOptions {
  std::optional<std::string> mode;  // If none, that of the level, or else the default.
  std::optional<std::string> seed;
  std::optional<std::string> level;  // The bytes of a level file.
  bool daily = false;                // Today's seed. Not for a Session, which has no calendar.
};

}  // namespace rl
