#pragma once

#include <string_view>

namespace rl {

// An adventure that comes with the game.
struct Example {
  std::string_view file_name;
  std::string_view title;
  std::string_view blurb;
  std::string_view text;
};

}  // namespace rl
